#pragma once

#include <cstdint>

namespace berm {

/// Counter-based random bits (the SplitMix64 finaliser): a pure function of its arguments, so a
/// result depends neither on the order of work nor on any state that would have to be saved.
constexpr std::uint64_t random_bits(std::uint64_t key, std::uint64_t counter) {
  std::uint64_t bits = key * 0xD1342543DE82EF95ULL + (counter + 1) * 0x9E3779B97F4A7C15ULL;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
  return bits ^ (bits >> 31U);
}

/// Uniform in [0, 1).
constexpr double random_unit(std::uint64_t key, std::uint64_t counter) {
  return static_cast<double>(random_bits(key, counter) >> 11U) * 0x1.0p-53;
}

/// Uniform in [-1, 1).
constexpr double random_signed(std::uint64_t key, std::uint64_t counter) {
  return 2 * random_unit(key, counter) - 1;
}

}  // namespace berm
