#pragma once

#include <cstdint>

#include "sim/core/geometry.h"

namespace berm {

/// A grain that touches, or within this step may touch, something that is not a grain.
struct WallContact {
  /// Parts from this on are of a heightfield: the site's ground, or the settled load of a bed.
  static constexpr std::uint16_t first_ground_part = 1U << 15U;

  [[nodiscard]] bool is_with_ground() const { return part >= first_ground_part; }

  std::uint32_t grain = 0;
  std::uint16_t owner = 0;  ///< With `part`, names the wall, so that its impulse carries over.
  std::uint16_t part = 0;
  Vec3f normal = Vec3f::UnitZ();  ///< Toward the grain.
  float distance_m = 0;           ///< To the grain's centre, at the start of the step.
  float friction = 0;
  Vec3f velocity_m_s = Vec3f::Zero();

  // Results of the step.
  Vec3f force_n = Vec3f::Zero();  ///< On the grain.
  float gap_m = 0;
};

}  // namespace berm
