// Ways to visit and read the cells of a grid.
#pragma once

#include <algorithm>
#include <array>

#include "sim/frame/grid.h"

namespace berm {

inline constexpr std::array<Cell, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// A value held at the cells' centres, read bilinearly, and constant beyond the grid.
template <class ValueOf>
double interpolate(const Grid& grid, const Vec2& point_m, ValueOf value_of) {
  const Vec2 at = grid.coordinates(point_m);
  const double u = std::clamp(at.x() - 0.5, 0.0, grid.columns - 1.0);
  const double v = std::clamp(at.y() - 0.5, 0.0, grid.rows - 1.0);
  const Cell low{std::min(static_cast<int>(u), grid.columns - 2),
                 std::min(static_cast<int>(v), grid.rows - 2)};
  const auto along_row = [&](int y) {
    const double west = value_of(Cell{low.x, y});
    return west + (u - low.x) * (value_of(Cell{low.x + 1, y}) - west);
  };
  const double south = along_row(low.y);
  return south + (v - low.y) * (along_row(low.y + 1) - south);
}

/// Calls `visit(cell, centre_m)` for each cell that a rectangle touches, row by row.
template <class Visit>
void for_each_cell(const Grid& grid, const Eigen::AlignedBox2d& area_m, Visit visit) {
  const Cell low = grid.cell_at(area_m.min());
  const Cell high = grid.cell_at(area_m.max());
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) visit(Cell{x, y}, grid.centre_m({x, y}));
  }
}

inline Eigen::AlignedBox2d square_around(const Vec2& centre_m, double reach_m) {
  return {centre_m - Vec2::Constant(reach_m), centre_m + Vec2::Constant(reach_m)};
}

}  // namespace berm
