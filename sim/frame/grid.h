#pragma once

#include <algorithm>
#include <cmath>
#include <compare>

#include "sim/core/geometry.h"

namespace berm {

inline constexpr int tile_shift = 5;
inline constexpr int tile_side = 1 << tile_shift;
inline constexpr int tile_cells = tile_side * tile_side;

/// A column of ground, counted from the south-west corner.
struct Cell {
  int x = 0;
  int y = 0;

  friend Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend auto operator<=>(Cell, Cell) = default;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(x, y);
  }
};

/// Square cells centred on the origin, grouped in tiles. Heights stand at the cells' centres.
struct Grid {
  int columns = 0;
  int rows = 0;
  double cell_m = 0.1;

  static Grid covering(const Vec2& size_m, double cell_m) {
    const auto cells = [&](double length_m) {
      return std::max(2, static_cast<int>(std::lround(length_m / cell_m)));
    };
    return {cells(size_m.x()), cells(size_m.y()), cell_m};
  }

  [[nodiscard]] Vec2 size_m() const { return Vec2(columns, rows) * cell_m; }
  [[nodiscard]] double cell_area_m2() const { return cell_m * cell_m; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < columns && cell.y < rows;
  }
  [[nodiscard]] Cell clamped(Cell cell) const {
    return {std::clamp(cell.x, 0, columns - 1), std::clamp(cell.y, 0, rows - 1)};
  }
  [[nodiscard]] Vec2 centre_m(Cell cell) const {
    return Vec2(cell.x + 0.5 * (1 - columns), cell.y + 0.5 * (1 - rows)) * cell_m;
  }
  /// In cells from the south-west corner.
  [[nodiscard]] Vec2 coordinates(const Vec2& point_m) const {
    return point_m / cell_m + Vec2(columns, rows) / 2;
  }
  /// The cell under a point, or the nearest one.
  [[nodiscard]] Cell cell_at(const Vec2& point_m) const {
    const Vec2 at = coordinates(point_m);
    return {static_cast<int>(std::clamp(at.x(), 0.0, columns - 1.0)),
            static_cast<int>(std::clamp(at.y(), 0.0, rows - 1.0))};
  }

  [[nodiscard]] int tile_columns() const { return (columns + tile_side - 1) / tile_side; }
  [[nodiscard]] int tile_rows() const { return (rows + tile_side - 1) / tile_side; }
  [[nodiscard]] int tile_of(Cell cell) const {
    return (cell.y >> tile_shift) * tile_columns() + (cell.x >> tile_shift);
  }
  [[nodiscard]] Cell first_cell(int tile) const {
    return {tile % tile_columns() * tile_side, tile / tile_columns() * tile_side};
  }
  static int index_in_tile(Cell cell) {
    return (cell.y & (tile_side - 1)) * tile_side + (cell.x & (tile_side - 1));
  }
};

}  // namespace berm
