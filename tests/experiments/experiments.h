#pragma once

#include <cstdint>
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

struct Findings {
  bool finite = true;
  double lost_kg = 0;
  double cut_kg = 0;
  int grains_through_steel = 0;
  double unearned_j = 0;         ///< The most that energy ever rose beyond what the pumps gave.
  double ground_in_solid_m = 0;  ///< The furthest that ground stood inside any part of the machine.
  std::string deepest;           ///< Which part that was, and when.
  // Of a beginner.
  int anchored = 0;           ///< Times that the bucket could not be got out of the ground.
  double highest_leap_m = 0;  ///< To which the machine's upward speed would have thrown it.
  double lasted_s = 0;        ///< Less than was asked if the machine went over.
};
/// Works the levers at random.
Findings flail(double duration_s, unsigned seed, const Settings& settings);

struct BeginnerCase {
  std::string soil;
  std::string machine;
  std::uint64_t seed = 1;
  double duration_s = 60;
};
/// Ground is kept in cells, and gives way a cell at a time.
inline constexpr double most_ground_in_solid_m = 0.2;
/// The boom jacks a machine up at about 1 m/s, which is a leap of half this.
inline constexpr double most_leap_m = 0.1;
/// Makes a beginner's mistakes, one after another, among pits, heaps and boulders.
Findings blunder(const BeginnerCase& trial);

struct FaceCase {
  double cohesion_kpa = 0;
  double friction_deg = 30;  ///< Steel has half of it, and no adhesion.
  double depth_m = 0.6;
  double heading_deg = 0;
  bool is_bucket_side = false;  ///< Or else the flat end of a part of a machine.
  double rib_m = 0;             ///< The thickness of the ground ahead, if it has another side.
};
/// The force that drives an upright face into the wall of a pit, over what theory gives.
double push_face(const FaceCase& face, const Settings& settings);

struct PileResult {
  double force_n = 0;
  double drag = 0;  ///< What the pile adds to the force of cutting, over its weight.
};
/// Dozes until the pile has stopped growing.
PileResult doze_pile(const std::string& soil, const Settings& settings);

/// Each is a share of the bucket's heaped capacity.
struct CarryBackResult {
  double after_tipping = 0;
  double after_a_rap = 0;
};
CarryBackResult tip_sticky_load(const std::string& soil, double adhesion_kpa,
                                const Settings& settings);

}  // namespace berm
