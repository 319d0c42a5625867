#pragma once

#include <cstdint>

#include "sim/core/geometry.h"
#include "sim/core/units.h"

namespace berm {

/// A grain that touches, or within this step may touch, something that is not a grain.
struct WallContact {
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

/// How far from its centre a grain must look for walls: as far as it can close on one in a step,
/// and half a radius more for what its neighbours may do to it.
inline float wall_reach_m(float radius_m, const Vec3f& relative_velocity_m_s) {
  return 1.5F * radius_m + relative_velocity_m_s.norm() * static_cast<float>(step_s);
}

}  // namespace berm
