#pragma once

#include <cmath>
#include <initializer_list>

#include "sim/core/random.h"

namespace berm {

/// One random number after another, the same for the same seed.
class Draws {
 public:
  explicit Draws(std::uint64_t seed) : seed_(seed) {}

  double between(double low, double high) {
    return std::lerp(low, high, random_unit(seed_, count_++));
  }
  double within(double reach) { return between(-reach, reach); }
  bool chance(double share) { return between(0, 1) < share; }

  /// For what takes more numbers at a higher quality, so that what follows it stays where it is.
  Draws branch() { return Draws(random_bits(seed_, count_++)); }

  template <class Item>
  Item one_of(std::initializer_list<Item> items) {
    return items.begin()[random_bits(seed_, count_++) % items.size()];
  }

 private:
  std::uint64_t seed_;
  std::uint64_t count_ = 0;
};

}  // namespace berm
