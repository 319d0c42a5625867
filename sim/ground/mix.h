#pragma once

#include <array>
#include <numeric>

#include "sim/core/soil.h"
#include "sim/core/units.h"

namespace berm {

/// An amount of soil, by kind.
struct Mix {
  std::array<Grams, max_soils> by_soil{};

  static Mix of(SoilId soil, Grams mass) {
    Mix mix;
    mix.by_soil[soil] = mass;
    return mix;
  }

  [[nodiscard]] Grams total() const {
    return std::accumulate(by_soil.begin(), by_soil.end(), Grams{0});
  }

  Mix& operator+=(const Mix& more) {
    for (int soil = 0; soil < max_soils; ++soil) by_soil[soil] += more.by_soil[soil];
    return *this;
  }

  /// Takes out a share of each soil, to the nearest gram.
  Mix split_off(double share) {
    Mix part;
    for (int soil = 0; soil < max_soils; ++soil) {
      if (by_soil[soil] == 0) continue;
      part.by_soil[soil] = std::llrint(static_cast<double>(by_soil[soil]) * share);
      by_soil[soil] -= part.by_soil[soil];
    }
    return part;
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(by_soil);
  }
};

}  // namespace berm
