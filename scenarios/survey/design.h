#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "scenarios/survey/survey.h"
#include "sim/frame/relief.h"

namespace berm {

/// A rectangular floor and its walls: a trench, a pit or a pad.
struct DesignTrench {
  Vec2 from_m = Vec2::Zero();
  Vec2 to_m = Vec2::UnitX();
  double width_m = 1;
  double depth_m = 1;                   ///< Below the ground as it was found.
  std::optional<double> end_depth_m{};  ///< With it, the floor falls from depth_m to this.
  std::optional<double> z_m{};          ///< In place of a depth, a level floor.
  double wall_deg = 90;

  /// How far a point is beyond the floor's ends, and beyond its sides; negative within them.
  [[nodiscard]] Vec2 beyond_m(const Vec2& point_m) const;
  /// Beyond an end, as at that end.
  [[nodiscard]] double floor_z_m(const Vec2& point_m, const Relief& found) const;
  /// How far from the floor the walls reach the ground.
  [[nodiscard]] double batter_m(const Vec2& point_m, const Relief& found) const;
};

/// The finished ground.
struct Design {
  std::shared_ptr<const Survey> surface;
  double surface_raise_m = 0;
  std::vector<DesignTrench> trenches;
  double tolerance_m = 0.05;
  double line_tolerance_m = 0.2;  ///< How far to either side of its line an upright wall may be.
  double cell_m = 0;              ///< Of the site. The graded strip of a floor is never narrower.

  /// None where the design asks for nothing.
  [[nodiscard]] std::optional<double> height_at(const Vec2& point_m, const Relief& found) const;
  /// Whether a height that it asks for counts toward the grade: that at the foot of a wall does
  /// not.
  [[nodiscard]] bool is_graded(const Vec2& point_m, const Relief& found) const;
  /// Whether the ground there may be cut, as it may for a ramp at each end of a shape.
  [[nodiscard]] bool allows_cut(const Vec2& point_m, const Relief& found) const;
};

}  // namespace berm
