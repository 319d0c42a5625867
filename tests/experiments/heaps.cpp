#include <algorithm>
#include <map>
#include <numeric>

#include "tests/experiments/bench.h"

namespace berm {
namespace {

/// Loose soil, settled or not, as volumes at points in plan.
struct Parcel {
  Vec2 at_m;
  double volume_m3;
};

std::vector<Parcel> parcels_of(const Site& site, const Frame& frame, double density_kg_m3) {
  std::vector<Parcel> parcels;
  for_each_worked_cell(site.grid, frame.ground, [&](Cell cell, double, double loose_m) {
    if (loose_m <= 0) return;
    // In ninths, so that sectors and rings do not see the grid.
    for (int part = 0; part < 9; ++part) {
      const Vec2 offset = Eigen::Vector2i(part % 3 - 1, part / 3 - 1).cast<double>() / 3;
      parcels.push_back({site.grid.centre_m(cell) + offset * site.grid.cell_m,
                         loose_m * site.grid.cell_area_m2() / 9});
    }
  });
  for (const Grain& grain : frame.grains) {
    parcels.push_back(
        {grain.at_m.head<2>().cast<double>(), kilograms(grain.mass_g) / density_kg_m3});
  }
  return parcels;
}

double radius_holding(std::vector<Parcel> parcels, double share) {
  std::ranges::sort(parcels, {}, [](const Parcel& parcel) { return parcel.at_m.squaredNorm(); });
  double left_m3 = 0;
  for (const Parcel& parcel : parcels) left_m3 += share * parcel.volume_m3;
  return std::ranges::find_if(
             parcels, [&](const Parcel& parcel) { return (left_m3 -= parcel.volume_m3) <= 0; })
      ->at_m.norm();
}

/// From the mean heights of an inner and an outer band of the flank.
double flank_deg(const std::vector<Parcel>& parcels) {
  const double toe_m = radius_holding(parcels, 0.98);
  const auto band = [&](double from_m, double to_m) {
    double volume_m3 = 0;
    for (const auto& [at_m, part_m3] : parcels) {
      if (at_m.norm() >= from_m && at_m.norm() < to_m) volume_m3 += part_m3;
    }
    const double squares_m2 = square(to_m) - square(from_m);
    return Vec2(2.0 / 3 * (std::pow(to_m, 3) - std::pow(from_m, 3)) / squares_m2,
                volume_m3 / (pi * squares_m2));
  };
  const Vec2 down = band(0.7 * toe_m, 0.95 * toe_m) - band(0.45 * toe_m, 0.7 * toe_m);
  return degrees(std::atan2(-down.y(), down.x()));
}

double out_of_round(const std::vector<Parcel>& parcels) {
  constexpr int sectors = 16;
  std::vector<std::vector<Parcel>> by_sector(sectors);
  for (const Parcel& parcel : parcels) {
    const double turns = std::atan2(parcel.at_m.y(), parcel.at_m.x()) / (2 * pi) + 1;
    by_sector[std::lround(turns * sectors) % sectors].push_back(parcel);
  }
  const double mean_m = radius_holding(parcels, 0.9);
  double worst = 0;
  for (const std::vector<Parcel>& sector : by_sector) {
    worst = std::max(worst, std::abs(radius_holding(sector, 0.9) / mean_m - 1));
  }
  return worst;
}

/// Of the ground, and of the grains taken together.
double movement_m(const Grid& grid, const Frame& before, const Frame& after) {
  double most_m = 0;
  for_each_worked_cell(grid, before.ground, [&](Cell cell, double z_m, double) {
    const float now_m = after.ground.at(grid.tile_of(cell))->z_m[Grid::index_in_tile(cell)];
    most_m = std::max(most_m, std::abs(now_m - z_m));
  });
  const auto mean_z_m = [](const Frame& frame) {
    double sum_m = 0;
    for (const Grain& grain : frame.grains) sum_m += grain.at_m.z();
    return sum_m / static_cast<double>(std::max<std::size_t>(1, frame.grains.size()));
  };
  return std::max(most_m, std::abs(mean_z_m(after) - mean_z_m(before)));
}

}  // namespace

HeapResult pour_heap(double repose_deg, const Settings& settings) {
  Simulation run(
      laboratory("heap", {fmt::format("soil.sample.repose_deg={}", repose_deg)}, settings));
  const Pour& pour = run.scenario().world.pours.front();
  run_for(run, pour.mass_kg / pour.rate_kg_s + 4 * slowness(run));
  const Frame before = run.frame();
  run_for(run, 2);
  const Frame after = run.frame();
  const Site& site = run.scene().site;
  const auto parcels = parcels_of(site, after, site.soils[pour.soil].loose_density_kg_m3());
  return {flank_deg(parcels), out_of_round(parcels), movement_m(site.grid, before, after)};
}

CollapseResult collapse_column(double aspect, double repose_deg, const Settings& settings) {
  const double radius_m = std::cbrt(3.9 / aspect);
  Simulation run(
      laboratory("column",
                 {fmt::format("soil.sample.repose_deg={}", repose_deg),
                  fmt::format("column.0.radius_m={}", radius_m),
                  fmt::format("column.0.height_m={}", aspect * radius_m), "probe.0.radius_m=0.2"},
                 settings));
  run_for(run, 1.8 * slowness(run));
  const Frame frame = run.frame();
  double top_m = 0;
  for (const Grain& grain : frame.grains)
    top_m = std::max<double>(top_m, grain.at_m.z() + grain.radius_m);
  const double spread = aspect < 1.7 ? 1.24 * aspect : 1.6 * std::sqrt(aspect);
  return {radius_holding(parcels_of(run.scene().site, frame, 1), 0.999) / (radius_m * (1 + spread)),
          top_m / (0.88 * radius_m * std::pow(aspect, 1.0 / 6))};
}

}  // namespace berm
