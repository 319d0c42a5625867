#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "sim/grains/grain_set.h"

namespace berm {

/// A batch of spheres in the frame of something that they may touch, laid out for vectors.
struct Spheres {
  static constexpr std::uint32_t most = 256;
  using Values = std::array<float, most>;

  Spheres() = default;
  Spheres(const Vec3f& centre_m, float reach) : count(1), centres_m(centre_m), most_reach_m(reach) {
    std::fill_n(x_m.begin(), widest_vector, centre_m.x());
    std::fill_n(y_m.begin(), widest_vector, centre_m.y());
    std::fill_n(z_m.begin(), widest_vector, centre_m.z());
    std::fill_n(reach_m.begin(), widest_vector, reach);
  }

  [[nodiscard]] Vec3f centre_m(std::uint32_t sphere) const {
    return {x_m[sphere], y_m[sphere], z_m[sphere]};
  }
  [[nodiscard]] bool may_reach(const Eigen::AlignedBox3f& box_m) const {
    return centres_m.squaredExteriorDistance(box_m) <= square(most_reach_m);
  }

  // The last vector of each is filled out with the last sphere.
  alignas(64) Values x_m;
  alignas(64) Values y_m;
  alignas(64) Values z_m;
  alignas(64) Values reach_m;
  std::uint32_t first_grain = 0;  ///< Where they are consecutive grains.
  std::uint32_t count = 0;
  Eigen::AlignedBox3f centres_m;
  float most_reach_m = 0;
};

/// Some of the spheres of a batch.
class SphereSet {
 public:
  /// Takes a bit for each of a vector's spheres.
  void add(std::uint32_t first, std::uint32_t bits) {
    words_[first / word_bits] |= std::uint64_t{bits} << first % word_bits;
  }
  [[nodiscard]] bool contains(std::uint32_t sphere) const {
    return (words_[sphere / word_bits] >> sphere % word_bits & 1U) != 0;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (std::uint32_t first = 0; std::uint64_t word : words_) {
      for (; word != 0; word &= word - 1) visit(first + std::countr_zero(word));
      first += word_bits;
    }
  }

 private:
  static constexpr std::uint32_t word_bits = 64;
  std::array<std::uint64_t, Spheres::most / word_bits> words_{};
};

/// Calls `visit(batch)` for consecutive parts of a range, each of which fits Spheres.
template <class Visit>
void for_each_batch(GrainRange range, Visit visit) {
  for (std::uint32_t begin = range.begin; begin < range.end; begin += Spheres::most) {
    visit(GrainRange{begin, std::min(begin + Spheres::most, range.end)});
  }
}

}  // namespace berm
