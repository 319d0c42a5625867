#pragma once

#include "sim/core/soil.h"

namespace berm {

/// The strength of some ground, in SI units and radians, as a mean over the soils in it.
struct Strength {
  double density_kg_m3 = 0;
  double friction_rad = 0;
  double cohesion_pa = 0;
  double tool_friction_rad = 0;
  double adhesion_pa = 0;
  double thickness_m = 0;

  static Strength of_bank(const Soil& soil);
  /// Loose soil has no cohesion, and its friction is its angle of repose.
  static Strength of_loose(const Soil& soil);

  void blend(const Strength& layer, double layer_m);

  /// The pressure that a strip footing bears (Prandtl, Reissner and Vesic).
  [[nodiscard]] double bearing_pa(double depth_m, double width_m, double gravity_m_s2) const;
  /// The pressure that pushes a wall through the ground (Rankine).
  [[nodiscard]] double passive_pa(double depth_m, double gravity_m_s2) const;
};

}  // namespace berm
