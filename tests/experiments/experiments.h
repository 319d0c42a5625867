#pragma once

#include <string>
#include <vector>

// Each experiment runs a scenario of data/laboratory and measures it from its frames, with
// arithmetic of its own rather than the solver's.

namespace berm {

/// Overrides of the scenario, as given to --set.
using Settings = std::vector<std::string>;

struct HeapResult {
  double slope_deg = 0;
  double out_of_round = 0;  ///< The most that its radius in any direction is off the mean.
  double creep_m = 0;       ///< The most that any of it moves in the last two seconds.
};
HeapResult pour_heap(double repose_deg, const Settings& settings);

/// Each is over what Lube et al. (2004) measured.
struct CollapseResult {
  double runout = 0;
  double height = 0;
};
/// A column of 40,000 grains or more.
CollapseResult collapse_column(double aspect, double repose_deg, const Settings& settings);

struct BladeCase {
  std::string soil = "loam";
  double depth_m = 0.3;
  double rake_deg = 45;
  double width_m = 1.2;
  double speed_m_s = 1;
  double heading_deg = 0;
  double travel_m = 2;
};
struct BladeResult {
  double force_n = 0;     ///< Mean over the second half of the travel, grains included.
  double equation_n = 0;  ///< With the surcharge weighed over the same time.
  double floor_error_m = 0;
};
BladeResult drive_blade(const BladeCase& cut, const Settings& settings);

/// Whether any of an upright cut caves in, when its depth is a share of its critical height.
bool wall_fails(double critical_m, double share, double friction_deg, double heading_deg,
                const Settings& settings);

struct PassResult {
  double fill = 0;   ///< Carried clear of the ground.
  double swell = 0;  ///< Volume of all spoil over that of the hole, over the soil's swell.
  double fastest_grain_m_s = 0;  ///< While the bucket is in the ground.
  double over_repose_deg = 0;    ///< Of the steepest spoil, once all has settled.
};
PassResult dig_pass(const std::string& soil, const Settings& settings);

/// What the motors' oil and the ground under the tracks may store as springs, and give back later.
inline constexpr double most_unearned_j = 5000;

struct FlailResult {
  bool finite = true;
  double lost_kg = 0;
  double cut_kg = 0;
  int grains_through_steel = 0;
  double unearned_j = 0;  ///< The most that energy ever rose beyond what the pumps gave.
};
/// Works the levers at random.
FlailResult flail(double duration_s, unsigned seed, const Settings& settings);

}  // namespace berm
