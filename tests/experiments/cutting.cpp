#include <map>

#include "sim/world/world.h"
#include "tests/experiments/bench.h"
#include "tests/experiments/hand_calculation.h"

namespace berm {
namespace {

/// Of the soil on a blade, as the manual gives it.
constexpr double riding_share = 0.7;

bool is_underfoot(const Grid& grid, Cell cell) {
  return grid.centre_m(cell).lpNorm<Eigen::Infinity>() < 2.7;
}

double steepest_spoil_deg(const Grid& grid, const Surface& surface) {
  std::map<Cell, double> z_m;
  for_each_worked_cell(grid, surface, [&](Cell cell, double top_m, double) { z_m[cell] = top_m; });
  double steepest = 0;
  for_each_worked_cell(grid, surface, [&](Cell cell, double top_m, double loose_m) {
    // What a track has squeezed out leans on it.
    if (loose_m < 0.01 || is_underfoot(grid, cell)) return;
    for (const Cell side : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
      if (z_m.contains(cell + side)) steepest = std::max(steepest, top_m - z_m[cell + side]);
    }
  });
  return degrees(std::atan2(steepest, grid.cell_m));
}

}  // namespace

BladeResult drive_blade(const BladeCase& cut, const Settings& settings) {
  const Vec2 ahead = heading_vector(radians(cut.heading_deg));
  const Vec2 left(-ahead.y(), ahead.x());
  const Vec2 start_m = Vec2(0.013, 0.021) - ahead;
  const double length_m = std::max(1.0, 1.2 * cut.depth_m / std::sin(radians(cut.rake_deg)));
  Simulation run(laboratory(
      "blade",
      {"site.layer.0.soil=" + cut.soil,
       fmt::format("blade.0.edge_m=[{}, {}, {}]", start_m.x(), start_m.y(), -cut.depth_m),
       fmt::format("blade.0.velocity_m_s=[{}, {}, 0]", cut.speed_m_s * ahead.x(),
                   cut.speed_m_s * ahead.y()),
       fmt::format("blade.0.rake_deg={}", cut.rake_deg),
       fmt::format("blade.0.width_m={}", cut.width_m),
       fmt::format("blade.0.length_m={}", length_m)},
      settings));
  const Site& site = run.scene().site;
  const Soil& soil = site.soils[site.strata.front().soil];
  const double half_s = cut.travel_m / cut.speed_m_s / 2;
  run_for(run, half_s);

  BladeResult result;
  constexpr int samples = 12;
  const Step interval = steps(half_s / samples);
  HandCalculation wedge = by_hand(cut, soil, 0, site.gravity_m_s2);
  for (int sample = 0; sample < samples; ++sample) {
    for (Step step = 0; step < interval; ++step) {
      run.step({});
      result.force_n -=
          ahead.dot(Vec2(run.channel("blade.force_x_n"), run.channel("blade.force_y_n"))) /
          static_cast<double>(samples * interval);
    }
    const Frame frame = run.frame();
    const double back_m = cut.depth_m / std::tan(radians(cut.rake_deg));
    const double run_m = cut.depth_m / std::tan(wedge.failure_rad);
    const double top_width_m = cut.width_m + std::sqrt(square(back_m + run_m) - square(back_m));
    double on_top_kg = 0;
    for (const Grain& grain : frame.grains) {
      const Vec2 from_edge_m =
          (grain.at_m.cast<double>() - frame.blades[0].translation()).head<2>();
      const double ahead_m = ahead.dot(from_edge_m);
      const bool on_wedge = ahead_m > -back_m && ahead_m < run_m;
      const bool on_blade =
          ahead_m <= -back_m && ahead_m > -length_m * std::cos(radians(cut.rake_deg));
      if (grain.at_m.z() > 0 && (on_wedge || on_blade) &&
          std::abs(left.dot(from_edge_m)) < (on_wedge ? top_width_m : cut.width_m) / 2) {
        on_top_kg += (on_wedge ? 1 : riding_share * std::cos(radians(cut.rake_deg))) *
                     kilograms(grain.mass_g);
      }
    }
    wedge = by_hand(cut, soil, on_top_kg * site.gravity_m_s2 / (top_width_m * (back_m + run_m)),
                    site.gravity_m_s2);
    result.equation_n += wedge.horizontal_n / samples;
  }

  const Frame frame = run.frame();
  const double travelled_m = ahead.dot(frame.blades[0].translation().head<2>() - start_m);
  for_each_worked_cell(site.grid, frame.ground, [&](Cell cell, double z_m, double loose_m) {
    const Vec2 at_m = site.grid.centre_m(cell) - start_m;
    if (ahead.dot(at_m) > 0.1 && ahead.dot(at_m) < travelled_m &&
        std::abs(left.dot(at_m)) < cut.width_m / 2) {
      result.floor_error_m = std::max(result.floor_error_m, std::abs(z_m - loose_m + cut.depth_m));
    }
  });
  return result;
}

bool wall_fails(double critical_m, double share, double friction_deg, double heading_deg,
                const Settings& settings) {
  const Site site = laboratory("wall-stands", settings).world.site;
  const double cohesion_pa = critical_m * site.soils[site.strata.front().soil].density_kg_m3 *
                             site.gravity_m_s2 / (3.83 * std::tan(radians(45 + friction_deg / 2)));
  Simulation run(laboratory("wall-stands",
                            {fmt::format("soil.sample.cohesion_kpa={}", cohesion_pa / 1000),
                             fmt::format("soil.sample.friction_deg={}", friction_deg),
                             fmt::format("pit.0.depth_m={}", share * critical_m),
                             fmt::format("pit.0.heading_deg={}", heading_deg)},
                            settings));
  while (run.now() < steps(3) && run.channel("soil.failed_kg") == 0) run.step({});
  return run.channel("soil.failed_kg") > 0;
}

PassResult dig_pass(const std::string& soil, const Settings& settings) {
  Simulation run(laboratory("one-pass", {"site.layer.0.soil=" + soil}, settings));
  PassResult result;
  while (const std::optional<Commands> commands = run.scripted()) {
    run.step(*commands);
    // By half the swing to the dump, all that will spill has spilled.
    if (run.channel("swing.angle_deg") < 40 && run.channel("tip.z_m") > 0) {
      result.fill = run.channel("bucket.fill");
    }
    if (run.channel("tip.z_m") > 0 || run.now() % 10 != 0) continue;
    for (const Grain& grain : run.frame().grains) {
      result.fastest_grain_m_s =
          std::max<double>(result.fastest_grain_m_s, grain.velocity_m_s.norm());
    }
  }
  run_for(run, 6 * slowness(run));  // Lumps of stiff clay take longest to settle.

  const Site& site = run.scene().site;
  const Soil& dug = site.soils[site.strata.front().soil];
  const Frame frame = run.frame();
  double hole_m = 0;
  double spoil_m = 0;
  for_each_worked_cell(site.grid, frame.ground, [&](Cell cell, double z_m, double loose_m) {
    // The dents that the machine stands in are not part of the hole.
    const bool underfoot = is_underfoot(site.grid, cell);
    hole_m += loose_m - z_m - (underfoot ? run.world().ground().pressed_m(cell) : 0);
    spoil_m += loose_m;
  });
  result.swell = (spoil_m + run.world().tools().front().load_m3() / site.grid.cell_area_m2()) /
                 hole_m / dug.swell;
  result.over_repose_deg = steepest_spoil_deg(site.grid, frame.ground) - dug.repose_deg;
  return result;
}

}  // namespace berm
