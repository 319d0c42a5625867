#include "sim/ground/earthworks.h"

#include <algorithm>
#include <utility>

#include "sim/core/portable_math.h"
#include "sim/ground/cells.h"
#include "sim/ground/ground.h"
#include "sim/ground/slump.h"

namespace berm {

void dig_pit(Ground& ground, const Pit& pit) {
  const double floor_z_m = ground.site().relief->height_at(pit.at_m) - pit.depth_m;
  const double wall_slope = portable::tan(radians(pit.wall_deg));
  const Eigen::Matrix2d to_pit = rotation_2d(-radians(pit.heading_deg));
  // On rising ground a battered wall runs on past the pit's own depth, so widen until it daylights.
  double reach_m = pit.size_m.norm() / 2 + pit.depth_m / wall_slope + ground.grid().cell_m;
  for (bool daylights = false; !daylights; reach_m *= 2) {
    daylights = true;
    for_each_cell(ground.grid(), square_around(pit.at_m, reach_m), [&](Cell cell, const Vec2& at) {
      const Vec2 local_m = to_pit * (at - pit.at_m);
      const double outside_m = (local_m.cwiseAbs() - pit.size_m / 2).cwiseMax(0).norm();
      const double z_m = floor_z_m + outside_m * wall_slope;
      if (z_m >= ground.height(cell)) return;
      ground.cut_to(cell, z_m, {Mark::cut, radians(pit.heading_deg)});
      if ((at - pit.at_m).lpNorm<Eigen::Infinity>() > reach_m - ground.grid().cell_m) {
        daylights = false;
      }
    });
  }
}

void tip_heap(Ground& ground, const Heap& heap) {
  const Soil& soil = ground.site().soils[heap.soil];
  const Grid& grid = ground.grid();
  const double radius_m =
      portable::cbrt(3 * heap.volume_m3 / (pi * portable::tan(radians(soil.repose_deg))));
  const auto area_m = square_around(heap.at_m, radius_m);
  const auto share_at = [&](const Vec2& at_m) {
    return std::max(0.0, radius_m - (at_m - heap.at_m).norm());
  };
  double left = 0;
  for_each_cell(grid, area_m, [&](Cell, const Vec2& at_m) { left += share_at(at_m); });
  Mix load = Mix::of(heap.soil, grams(heap.volume_m3 * soil.loose_density_kg_m3()));
  for_each_cell(grid, area_m, [&](Cell cell, const Vec2& at_m) {
    const double share = share_at(at_m);
    if (share > 0) ground.add_loose(cell, load.split_off(share / std::max(share, left)));
    left -= share;
  });
  ground.add_loose(grid.cell_at(heap.at_m), load);

  // That is a cone laid over the ground. On a slope, or over an edge, part of it slides on.
  Slump slump(ground.site());
  for (std::uint64_t seen = 0; std::exchange(seen, ground.revision()) != ground.revision();) {
    slump.step(ground, {});
  }
}

}  // namespace berm
