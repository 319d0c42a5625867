#pragma once

#include <vector>

#include "sim/core/geometry.h"

namespace berm {

/// The points p of the plan with `normal.dot(p) == offset_m`. The normal need not be of unit
/// length.
struct PlanLine {
  Vec2 normal = Vec2::UnitX();
  double offset_m = 0;

  [[nodiscard]] double side_of(const Vec2& point_m) const { return normal.dot(point_m) - offset_m; }
  [[nodiscard]] PlanLine reversed() const { return {-normal, -offset_m}; }
  /// Whether it passes through a square that lies along the axes, and does not merely touch it.
  [[nodiscard]] bool crosses(const Vec2& centre_m, double side_m) const;
};

/// A convex part of a cell. A height that is linear over it has its mean at the centroid.
class CellPiece {
 public:
  /// The whole cell.
  CellPiece(const Vec2& centre_m, double side_m);

  /// The part on the side that the line's normal points away from. It may be empty.
  [[nodiscard]] CellPiece behind(const PlanLine& line) const;

  [[nodiscard]] double area_m2() const;
  /// Of one that has some area.
  [[nodiscard]] Vec2 centroid_m() const;

 private:
  CellPiece() = default;

  [[nodiscard]] double fan_area_m2(std::size_t corner) const;

  std::vector<Vec2> corners_m_;  ///< Anticlockwise.
};

}  // namespace berm
