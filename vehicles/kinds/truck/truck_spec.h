#pragma once

#include <array>

#include "vehicles/kinds/truck/dimensions/truck_shape.h"

namespace berm {

/// A three-axle tipper and its place. The rest of its dimensions follow from those of the bed.
struct TruckSpec {
  Vec2 at_m = Vec2::Zero();  ///< The middle of the bed, when it stands to be loaded.
  double heading_deg = 0;
  Vec3 bed_m{5, 2.3, 1};   ///< Length, width and depth inside.
  double floor_z_m = 1.3;  ///< When empty.
  double mass_kg = 12'000;
  double payload_kg = 14'000;  ///< Rated.
  double haul_m = 18;          ///< How far ahead it drives to leave, and from where it reverses.
  bool arrives = false;        ///< It starts out there, and not in place.

  [[nodiscard]] TruckShape shape(double cell_m) const;
  /// Of each axle along the bed, the steered one first.
  [[nodiscard]] std::array<double, 3> axles_x_m() const;
};

}  // namespace berm
