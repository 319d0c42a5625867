#pragma once

#include <span>

#include "sim/ground/cell_map.h"

namespace berm {

/// The underside of whatever stands over each cell. Loose ground does not rise past it.
class Ceilings {
 public:
  using Plane = Eigen::Hyperplane<double, 3>;

  void clear();
  /// A convex solid, by the outward planes and the bounds of its own frame. The planes must last
  /// until clear().
  void add(const Grid& grid, std::span<const Plane> faces, const Eigen::AlignedBox3d& bounds_m,
           const Pose& pose);
  /// The ceiling that has been marked on one cell, as a tool's plates do.
  std::optional<float>& operator[](Cell cell) { return marked_[cell]; }

  /// Notes that grains lie on a cell.
  void occupy(Cell cell) { occupied_[cell] = true; }

  /// The lowest of the mark on a cell and the solids over it.
  [[nodiscard]] std::optional<float> find_steel(Cell cell) const;
  /// The same, but lower than any ground where grains lie.
  [[nodiscard]] std::optional<float> find(Cell cell) const;
  /// Whether a convex solid lies under a point.
  [[nodiscard]] bool is_over_solid(const Vec3& point_m) const;

 private:
  struct Overhead {
    Eigen::AlignedBox2d area_m;
    Pose to_local;
    std::span<const Plane> faces;
  };

  [[nodiscard]] std::optional<float> underside_m(const Vec2& point_m) const;

  CellMap<float> marked_;
  CellMap<bool> occupied_;
  Grid grid_;
  double margin_m_ = 0;  ///< By which the solids are taken to be wider.
  std::vector<Overhead> solids_;
  Eigen::AlignedBox2d area_m_;  ///< Of all the solids.
};

}  // namespace berm
