#pragma once

#include <cstdint>
#include <vector>

#include "sim/core/geometry.h"

namespace berm {

enum class PropKind : std::uint8_t {
  cone,
  stake,
  worker,
  cabin,
  barrier,
  paint,
  pipes,
  power_line
};

/// Scenery that stands on the ground. Nothing collides with it.
struct Prop {
  PropKind kind = PropKind::cone;
  /// A cone, stake, worker or cabin stands at each point. The other kinds run from point to point.
  std::vector<Vec2> path_m;
  double heading_deg = 0;             ///< Of a worker or a cabin.
  double height_m = 8;                ///< Of a power line's wires, at the poles.
  Vec3f colour{0.98F, 0.36F, 0.06F};  ///< sRGB.

  [[nodiscard]] bool runs_between_points() const { return kind >= PropKind::barrier; }
};

}  // namespace berm
