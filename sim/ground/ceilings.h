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
  /// The ceiling that has been marked on one cell, as a tool's plates and grains do.
  std::optional<float>& operator[](Cell cell) { return marked_[cell]; }

  /// The lowest of the mark on a cell and the solids over its centre.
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
  Grid grid_;
  std::vector<Overhead> solids_;
  Eigen::AlignedBox2d area_m_;  ///< Of all the solids.
};

}  // namespace berm
