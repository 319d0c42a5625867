#include "tests/experiments/ground_trials.h"

#include <array>
#include <cmath>

#include "tests/experiments/bench.h"

namespace berm {
namespace {

constexpr double wall_sample_kn_m3 = 1.9 * earth_gravity_m_s2;
constexpr double mud_sample_kn_m3 = 1.6 * earth_gravity_m_s2;

Scenario crawler_on(const Crawler& crawler, const SoftSoil& soil, Settings own,
                    const Settings& settings) {
  own.insert(own.end(), {"machine.model=" + crawler.model,
                         fmt::format("soil.sample.cohesion_kpa={}", soil.cohesion_kpa),
                         fmt::format("soil.sample.friction_deg={}", soil.friction_deg)});
  if (soil.crust_m > 0) {
    own.push_back(fmt::format("site.layer=[{{soil='hard-clay',thickness_m={}}},{{soil='sample'}}]",
                              soil.crust_m));
  }
  return laboratory("mud", own, settings);
}

}  // namespace

std::vector<SlopeCase> slope_table() {
  constexpr std::array<std::array<double, 4>, 5> rows{{{90, 3.83, 4.58, 5.50},
                                                       {75, 4.56, 5.80, 7.48},
                                                       {60, 5.25, 7.26, 10.39},
                                                       {45, 5.87, 9.31, 16.16},
                                                       {30, 6.43, 13.50, 41.21}}};
  std::vector<SlopeCase> table;
  for (const auto& row : rows) {
    for (const int column : {1, 2, 3}) table.push_back({row[0], 10.0 * (column - 1), row[column]});
  }
  return table;
}

bool slope_fails(const SlopeCase& slope, double share, const Settings& settings) {
  const double cohesion_kpa = wall_sample_kn_m3 * slope.critical_m / slope.stability_number;
  Simulation run(laboratory("wall-stands",
                            {"site.size_m=[80,80]", "site.grain_m=0.2",
                             fmt::format("soil.sample.cohesion_kpa={}", cohesion_kpa),
                             fmt::format("soil.sample.friction_deg={}", slope.friction_deg),
                             fmt::format("pit.0.depth_m={}", share * slope.critical_m),
                             fmt::format("pit.0.wall_deg={}", slope.slope_deg),
                             fmt::format("pit.0.heading_deg={}", slope.heading_deg)},
                            settings));
  while (run.now() < steps(3) && run.channel("soil.failed_kg") == 0) run.step({});
  return run.channel("soil.failed_kg") > 0;
}

double strip_capacity_kpa(const SoftSoil& soil, double width_m, double depth_m) {
  const double crust_m = std::max(0.0, soil.crust_m - depth_m);
  const double friction = std::tan(radians(soil.friction_deg));
  const double nq = std::exp(pi * friction) * square(std::tan(radians(45 + soil.friction_deg / 2)));
  const double nc = friction > 0 ? (nq - 1) / friction : 2 + pi;
  const double net_kpa = soil.cohesion_kpa * nc +
                         mud_sample_kn_m3 * (depth_m + crust_m) * (nq - 1) +
                         mud_sample_kn_m3 * (width_m + crust_m) * (nq + 1) * friction;
  return net_kpa * (width_m + crust_m) / width_m + mud_sample_kn_m3 * depth_m;
}

double sinkage_m(const Crawler& crawler, const SoftSoil& soil, const Settings& settings) {
  Simulation run(crawler_on(crawler, soil, {}, settings));
  run_for(run, 15);
  return -run.channel("base.z_m");
}

double pull_over_strength(const Crawler& crawler, const SoftSoil& soil, const Settings& settings) {
  constexpr double headway_m = 0.5;
  const auto stalls = [&](double slope_deg) {
    Simulation run(crawler_on(crawler, soil,
                              {fmt::format("site.slope_deg={}", slope_deg), "script.0.for_s=0.1"},
                              settings));
    while (const std::optional<Commands> commands = run.scripted()) {
      run.step(*commands);
      if (std::abs(run.channel("base.x_m")) > 2 * headway_m) break;
    }
    return run.channel("base.x_m") < headway_m;
  };
  const double slope_rad = radians(least_that(5, 37, 0.5, stalls));
  // Both are for each newton of weight, which is the area times the pressure.
  return std::sin(slope_rad) / (soil.cohesion_kpa / crawler.pressure_kpa +
                                std::cos(slope_rad) * std::tan(radians(soil.friction_deg)));
}

std::vector<double> plate_forces_n(std::span<const double> depths_m, const Settings& settings) {
  Simulation run(laboratory("plate", {}, settings));
  std::vector<double> forces_n;
  for (const double depth_m : depths_m) {
    while (run.channel("plate.depth_m") < depth_m) run.step({});
    forces_n.push_back(run.channel("plate.force_z_n"));
  }
  return forces_n;
}

}  // namespace berm
