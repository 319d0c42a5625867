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

/// The bank over a circular arc, or a plane, that runs from the toe of a face to the ground behind.
struct Slip {
  Vec3 toe_m = Vec3::Zero();
  Vec2 uphill = Vec2::UnitX();
  double toe_sine = 0;  ///< Of the arc's slope at the toe. It is negative if the arc dips.
  double curvature_per_m = 0;
  double run_m = 0;
  double area_m2 = 0;        ///< Of its section.
  double safety_factor = 0;  ///< What its strength could be divided by before it failed.

  /// Of the arc over the toe, at a distance behind it.
  [[nodiscard]] double rise_m(double back_m) const;
  [[nodiscard]] double height_m() const { return rise_m(run_m); }
  /// Where the arc meets the ground behind the face.
  [[nodiscard]] Vec3 head_m() const { return toe_m + at_height(uphill * run_m, height_m()); }
  /// In plan, from the line between its toe and its head.
  [[nodiscard]] double distance_m(const Vec2& point_m) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(toe_m, uphill, toe_sine, curvature_per_m, run_m, area_m2, safety_factor);
  }
};

/// Limit equilibrium by the method of slices, through the real profile, strata, spoil and
/// loads. Gives the slip that is nearest to failing; or, where a plane fails, the wedge that is
/// pushed hardest.
std::optional<Slip> worst_slip(const Ground& ground, Cell toe, std::span<const Surcharge> loads);

}  // namespace berm
