#pragma once

#include "sim/grains/spheres.h"
#include "sim/ground/ground.h"

namespace berm {

/// Where a coordinate of a heightfield's frame lies, in cells from its south-west corner.
struct CellScale {
  explicit CellScale(const Grid& grid)
      : cell_m(static_cast<float>(grid.cell_m)),
        half_cells(Eigen::Vector2i(grid.columns, grid.rows).cast<float>() / 2) {}

  [[nodiscard]] Eigen::Vector2f in_cells(const Vec3f& at_m) const {
    return at_m.head<2>() / cell_m + half_cells;
  }

  float cell_m;
  Eigen::Vector2f half_cells;
};

/// Rules out most of the spheres that reach down to neither their own cell nor the four beside it.
SphereSet near_ground(const Ground& ground, const Spheres& spheres);

}  // namespace berm
