#pragma once

#include <optional>
#include <span>

#include "sim/ground/ground.h"

namespace berm {

/// A downward force on the ground, as from a patch of track.
struct Surcharge {
  Vec3 at_m = Vec3::Zero();
  double force_n = 0;
};

/// A wedge of bank on a plane that rises from the toe of a face.
struct Slip {
  Vec3 toe_m = Vec3::Zero();
  Vec2 uphill = Vec2::UnitX();
  double slope = 0;  ///< Of the plane, as rise over run.
  double run_m = 0;
  double area_m2 = 0;     ///< Of its section.
  double excess_n_m = 0;  ///< Driving less resisting force, for each metre of face.

  [[nodiscard]] double height_m() const { return slope * run_m; }
};

/// Whether bank rises from a cell more steeply than its friction alone would hold.
bool is_toe(const Ground& ground, Cell cell);

/// Limit equilibrium of planar wedges (Culmann) through the real profile, strata, spoil and loads.
/// Gives the wedge nearest to failing, or furthest past it.
std::optional<Slip> worst_slip(const Ground& ground, Cell toe, std::span<const Surcharge> loads);

}  // namespace berm
