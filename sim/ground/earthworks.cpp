#include "sim/ground/earthworks.h"

#include <algorithm>
#include <limits>

#include "sim/ground/ground.h"
#include "sim/ground/interpolation.h"

namespace berm {

void dig_pit(Ground& ground, const Pit& pit) {
  const double floor_z_m = ground.site().relief->height_at(pit.at_m) - pit.depth_m;
  const double wall_slope = std::tan(radians(pit.wall_deg));
  const Eigen::Rotation2Dd to_pit(-radians(pit.heading_deg));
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
  const double slope = std::tan(radians(soil.repose_deg));
  const double level_height_m = std::cbrt(3 * heap.volume_m3 * square(slope) / pi);
  const auto area_m = square_around(heap.at_m, 2 * level_height_m / slope + grid.cell_m);
  const auto cover_m = [&](double apex_z_m, Cell cell, const Vec2& at_m) {
    return std::max(0.0, apex_z_m - slope * (at_m - heap.at_m).norm() - ground.height(cell));
  };

  // Bisect for the apex of the cone that holds the volume over this ground.
  double low_m = std::numeric_limits<double>::max();
  double high_m = std::numeric_limits<double>::lowest();
  for_each_cell(grid, area_m, [&](Cell cell, const Vec2& at_m) {
    low_m = std::min(low_m, ground.height(cell));
    high_m = std::max(high_m, ground.height(cell) + slope * (at_m - heap.at_m).norm());
  });
  high_m += heap.volume_m3 / grid.cell_area_m2();
  constexpr double precision_m = 1e-7;
  while (high_m - low_m > precision_m) {
    const double apex_z_m = (low_m + high_m) / 2;
    double volume_m3 = 0;
    for_each_cell(grid, area_m, [&](Cell cell, const Vec2& at_m) {
      volume_m3 += cover_m(apex_z_m, cell, at_m) * grid.cell_area_m2();
    });
    (volume_m3 < heap.volume_m3 ? low_m : high_m) = apex_z_m;
  }

  for_each_cell(grid, area_m, [&](Cell cell, const Vec2& at_m) {
    const double volume_m3 = cover_m(high_m, cell, at_m) * grid.cell_area_m2();
    ground.add_loose(cell, Mix::of(heap.soil, grams(volume_m3 * soil.loose_density_kg_m3())));
  });
}

}  // namespace berm
