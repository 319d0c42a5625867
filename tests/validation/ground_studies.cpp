#include "tests/validation/ground_studies.h"

#include <fmt/core.h>

#include <array>
#include <fstream>
#include <iostream>
#include <sstream>

#include "tests/experiments/ground_trials.h"

namespace berm {
namespace {

/// Sets the plate against one test of a file with the columns test, depth_m and load_n.
void compare_plate(Study& study, const std::filesystem::path& file, const std::string& test,
                   double density_kg_m3, double friction_deg) {
  constexpr double from_m = 0.05;
  std::vector<double> depths_m;
  std::vector<double> loads_n;
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(test + ',')) continue;
    double depth_m = 0;
    double load_n = 0;
    char comma = 0;
    std::istringstream(line.substr(test.size() + 1)) >> depth_m >> comma >> load_n;
    if (depth_m < from_m) continue;
    depths_m.push_back(depth_m);
    loads_n.push_back(load_n);
  }
  const std::vector<double> forces_n =
      plate_forces_n(depths_m, {"plate.0.diameter_m=0.1016", "soil.sample.cohesion_kpa=0",
                                fmt::format("soil.sample.density_kg_m3={}", density_kg_m3),
                                fmt::format("soil.sample.friction_deg={}", friction_deg)});
  for (std::size_t point = 0; point < depths_m.size(); ++point) {
    study.add(test, depths_m[point], forces_n[point] / loads_n[point]);
  }
}

}  // namespace

std::vector<Study> study_slopes() {
  Study height("slope-height", "slope, degrees", "Slope: height at failure over the table's",
               {0.85, 1.2});
  for (int count = 0; SlopeCase slope : slope_table()) {
    for (const double critical_m : {1.5, 4.0}) {
      slope.critical_m = critical_m;
      slope.heading_deg = 13.0 * count++;
      const Settings cells{count % 3 == 0 ? "site.cell_m=0.2" : "site.cell_m=0.1"};
      height.add(fmt::format("phi {}", slope.friction_deg), slope.slope_deg,
                 least_that(0.7, 1.34, 0.02,
                            [&](double share) { return slope_fails(slope, share, cells); }),
                 fmt::format("({} m, heading {}, {})", critical_m, slope.heading_deg, cells[0]));
    }
  }
  return {height};
}

std::vector<Study> study_tracks() {
  Study bog("track-bearing", "friction_deg",
            "Track: pressure that bogs it over the bearing capacity", {0.75, 1.25});
  Study crust("track-crust", "crust, m", "Track: the same on a crust over mud", {0.75, 1.25});
  Study pull("track-pull", "friction_deg", "Track: pull over A c + W tan phi", {0.8, 1.2});
  for (const Crawler& crawler : {large_crawler, small_crawler}) {
    const Settings turned{"machine.heading_deg=25"};
    const auto bogging_share = [&](SoftSoil soil) {
      soil.cohesion_kpa = least_that(0.1, 13, 0.05, [&](double cohesion_kpa) {
        return sinkage_m(crawler, {cohesion_kpa, soil.friction_deg, soil.crust_m}, turned) <
               crawler.bogged_m();
      });
      // On a crust the capacity is greatest at the top, and in one soil at the bottom.
      return crawler.pressure_kpa /
             strip_capacity_kpa(soil, crawler.shoe_m, soil.crust_m > 0 ? 0 : crawler.bogged_m());
    };
    for (const double friction_deg : {0, 5, 10}) {
      bog.add(crawler.model, friction_deg, bogging_share({.friction_deg = friction_deg}));
    }
    for (const double crust_m : {0.2, 0.4})
      crust.add(crawler.model, crust_m, bogging_share({.crust_m = crust_m}));
    for (const SoftSoil& soil : {SoftSoil{13, 0}, {9, 8}, {4, 18}, {0, 27}}) {
      pull.add(crawler.model, soil.friction_deg, pull_over_strength(crawler, soil),
               fmt::format("({} kPa)", soil.cohesion_kpa));
    }
  }
  return {bog, crust, pull};
}

std::vector<Study> study_plates(const std::filesystem::path& measured) {
  const std::filesystem::path file = measured / "bendix1968_punch.csv";
  if (!std::filesystem::exists(file)) {
    std::cout << "skip  plate: there is no " << file.string() << '\n';
    return {};
  }
  Study loose("plate-loose", "depth_m", "Plate: force over that measured in loose scoria",
              {0.65, 1.35});
  Study dense("plate-dense", "depth_m", "Plate: force over that measured in dense scoria",
              Study::unbounded);
  compare_plate(loose, file, "lpt-095", 663.2, 40);
  compare_plate(dense, file, "lpt-024", 825, 47.3);
  return {loose, dense};
}

}  // namespace berm
