#pragma once

#include <span>
#include <string>
#include <vector>

#include "tests/experiments/experiments.h"

// Experiments on what the ground bears, and the hand calculations that they are set against.

namespace berm {

/// The least value at which `holds` is true, to within a tolerance, if it is for all greater ones.
template <class Holds>
double least_that(double low, double high, double tolerance, Holds holds) {
  while (high - low > tolerance) {
    const double middle = (low + high) / 2;
    (holds(middle) ? high : low) = middle;
  }
  return (low + high) / 2;
}

struct SlopeCase {
  double slope_deg = 90;
  double friction_deg = 0;
  double stability_number = 3.83;  ///< gamma H / c at failure.
  double critical_m = 3;
  double heading_deg = 0;
};
/// Chen's table, for a log-spiral through the toe.
std::vector<SlopeCase> slope_table();
/// Whether any of a cut fails, when its depth is a share of its critical height.
bool slope_fails(const SlopeCase& slope, double share, const Settings& settings = {});

/// A built-in machine, as its specification gives it.
struct Crawler {
  std::string model;
  double shoe_m;
  double pressure_kpa;

  /// It is bogged once it has sunk by a quarter of the width of its shoes.
  [[nodiscard]] double bogged_m() const { return shoe_m / 4; }
};
inline const Crawler large_crawler{"excavator-22t", 0.79, 35.5};
inline const Crawler small_crawler{"excavator-5t", 0.4, 29.1};

struct SoftSoil {
  double cohesion_kpa = 3;
  double friction_deg = 0;
  double crust_m = 0;  ///< Of hard clay, over it.
};
/// Of a strip at a depth, with the load spread through any crust at 2 down to 1 across.
double strip_capacity_kpa(const SoftSoil& soil, double width_m, double depth_m);
/// How far a standing machine sinks.
double sinkage_m(const Crawler& crawler, const SoftSoil& soil, const Settings& settings = {});
/// The pull on the steepest grade that a machine climbs, over A c + W tan phi.
double pull_over_strength(const Crawler& crawler, const SoftSoil& soil,
                          const Settings& settings = {});

/// The force on the plate of data/laboratory at each of some depths, which are in order.
std::vector<double> plate_forces_n(std::span<const double> depths_m, const Settings& settings);

}  // namespace berm
