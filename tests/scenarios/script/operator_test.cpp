#include <gmock/gmock.h>

#include "tests/support/input_errors.h"
#include "tests/support/site_trial.h"

namespace berm {
namespace {

/// What a time-and-motion study of truck loading records.
struct LoadingStudy {
  std::vector<double> starts_s;
  double fill = 0;  ///< Mean, over the truck.
  double cycle_s = 0;
  double lifted_kg = 0;   ///< In all, as the swings began.
  double arrived_kg = 0;  ///< The same, over the truck.
  double truck_kg = 0;
  double jerkiest = 0;
};

LoadingStudy study_loading(SiteTrial& trial) {
  LoadingStudy study;
  double last_deg = 0;
  double last_lever = 0;
  bool lifting = false;
  trial.play([&] {
    const double swing_deg = trial["swing.angle_deg"];
    lifting = lifting || trial.machine().bucket().is_cutting();
    if (lifting && trial["lever.swing"] > 0.5 && trial["bucket.fill"] > 0.5 &&
        !trial.machine().bucket().is_cutting()) {
      lifting = false;
      study.starts_s.push_back(trial.time_s());
      study.lifted_kg += trial["bucket.load_kg"];
    }
    if (last_deg < 60 && swing_deg >= 60) {
      study.fill += trial["bucket.fill"];
      study.arrived_kg += trial["bucket.load_kg"];
    }
    study.jerkiest = std::max(study.jerkiest, std::abs(trial["lever.boom"] - last_lever));
    last_deg = swing_deg;
    last_lever = trial["lever.boom"];
  });
  const auto passes = static_cast<double>(study.starts_s.size());
  study.fill /= passes;
  study.cycle_s = (study.starts_s.back() - study.starts_s.front()) / (passes - 1);
  study.truck_kg = trial["truck.load_kg"];
  return study;
}

void expect_good_loading(SiteTrial& trial) {
  const LoadingStudy study = study_loading(trial);
  std::cout << study.starts_s.size() << " passes of " << study.cycle_s << " s, fill " << study.fill
            << ", spilt " << 1 - study.truck_kg / study.lifted_kg << '\n';
  EXPECT_GE(study.starts_s.size(), 4U);
  EXPECT_LE(study.cycle_s, 20);
  EXPECT_GE(study.fill, 0.9);
  EXPECT_GT(study.truck_kg, 0.95 * study.lifted_kg);
  EXPECT_NEAR(study.truck_kg / study.arrived_kg, 1, 0.01);
  EXPECT_LT(study.jerkiest, 0.1);
  EXPECT_EQ(trial.events("collision"), 0);
  EXPECT_EQ(trial.events("truck-leaves"), 1);
}

TEST(Operator, LoadsATruck) {
  SiteTrial trial(R"(truck = {at_m = [0, 7], heading_deg = 180}
script = [{do = "load", from_m = [8.5, 0], to_m = [4.8, 0], depth_m = 0.45, payload = 0.55}])");
  expect_good_loading(trial);
}

TEST(Operator, LoadsATruckWithTheSmallMachine) {
  SiteTrial trial(
      R"(truck = {at_m = [0, 4.4], heading_deg = 180, bed_m = [3, 1.9, 0.5], floor_z_m = 1, mass_kg = 3500}
script = [{do = "load", from_m = [5.2, 0], to_m = [3, 0], depth_m = 0.25, payload = 0.35}])",
      {"machine.model=excavator-5t"});
  expect_good_loading(trial);
}

TEST(Operator, CarriesAFullBucketThatThenHoldsItsHeightForAMinute) {
  SiteTrial trial(R"(script = [{do = "dig", from_m = [8, 0], to_m = [5, 0], depth_m = 0.35}])",
                  {"site.grain_m=0.12"});
  trial.play();
  trial.rest(2);
  EXPECT_THAT(trial["bucket.fill"], testing::AllOf(testing::Gt(0.8), testing::Lt(1.2)));
  const double before_m = trial["tip.z_m"];
  double worst_m = 0;
  trial.pull({}, 60, [&] { worst_m = std::max(worst_m, std::abs(trial["tip.z_m"] - before_m)); });
  EXPECT_LT(worst_m, 0.005);
}

TEST(Operator, GradesAFlatFloorAtAnyHeading) {
  SiteTrial trial(
      R"(script = [{do = "grade", from_m = [7.2, 5.4], to_m = [3.6, 2.7], to_z_m = -0.1}])",
      {"machine.bucket=grading", "site.grain_m=0.1"});
  trial.play();
  for (int along_dm = 50; along_dm <= 80; ++along_dm) {
    const Cell cell = trial.ground().grid().cell_at(Vec2(0.08, 0.06) * along_dm);
    EXPECT_NEAR(trial.ground().bank_z(cell), -0.1, 0.02) << along_dm;
  }
}

TEST(Operator, EasesUpInGroundThatWouldStallTheStick) {
  SiteTrial trial(R"(soil.hardpan = {base = "hard-clay", cohesion_kpa = 120}
script = [{do = "dig", from_m = [8.5, 0], to_m = [4.5, 0], depth_m = 1}])",
                  {"site.layer.0.soil=hardpan", "site.grain_m=0.1"});
  trial.play();
  EXPECT_EQ(trial.events("gave-up"), 0);
  EXPECT_GT(trial["bucket.fill"], 0.4);
  EXPECT_LT(trial.base_m().norm(), 0.3);
}

void expect_ground_between(const SiteTrial& trial, int from_dm, int to_dm, double low_m,
                           double high_m) {
  for (int x_dm = from_dm; x_dm <= to_dm; ++x_dm) {
    EXPECT_THAT(trial.ground().height_at({x_dm / 10.0, 0}),
                testing::AllOf(testing::Gt(low_m), testing::Lt(high_m)))
        << x_dm;
  }
  EXPECT_EQ(trial.events("gave-up"), 0);
}

TEST(Operator, DigsATrenchBackingAlongIt) {
  SiteTrial trial(
      R"(script = [{do = "trench", from_m = [7, 0], to_m = [3, 0], depth_m = 0.8, spoil_m = 3.5}])",
      {"site.grain_m=0.14"});
  trial.play();
  expect_ground_between(trial, 30, 70, -0.87, -0.68);
  EXPECT_LT(trial["base.x_m"], -1);
}

TEST(Operator, FillsATrenchFromItsSpoil) {
  SiteTrial trial(R"(pit = [{at_m = [6, 0], size_m = [3.4, 1.2], depth_m = 0.7}]
heap = [{soil = "loam", at_m = [5.5, -3.5], volume_m3 = 8}]
script = [{do = "backfill", from_m = [7.5, 0], to_m = [4.5, 0], spoil_m = 3.5}])",
                  {"site.grain_m=0.14"});
  trial.play();
  expect_ground_between(trial, 45, 75, -0.15, 0.6);
}

TEST(Operator, MovesTheTipAndDrivesOnASlope) {
  SiteTrial trial(R"(script = [{do = "drive", to_m = [6, -4], heading_deg = 120},
  {do = "move", to_m = [0, -6, 0.5], rake_deg = 0}])",
                  {"site.slope_deg=10"});
  trial.play();
  EXPECT_LT((trial.base_m() - Vec2(6, -4)).norm(), 0.4);
  EXPECT_NEAR(trial["base.heading_deg"], 120, 2);
  EXPECT_LT((trial.machine().tip_m() - Vec3(0, -6, 0.5)).norm(), 0.03);
  EXPECT_EQ(trial["soil.cut_kg"], 0);
}

TEST(Operator, LiftsAPipeAndSetsItDown) {
  SiteTrial trial(
      R"(pipe = [{from_m = [6, -1.5, 0.3], to_m = [6, 1.5, 0.3], diameter_m = 0.6, mass_kg = 1200}]
script = [{do = "lift", at_m = [6, 0]}, {do = "place", at_m = [0, 7]}])");
  trial.play();
  EXPECT_LT(std::hypot(trial["pipe.x_m"], trial["pipe.y_m"] - 7), 0.1);
  EXPECT_NEAR(trial["pipe.z_m"], 0.3, 0.03);
  EXPECT_EQ(trial["sling.hooked"], 0);
}

TEST(Operator, GivesUpOnAMachineThatDoesNotAnswer) {
  SiteTrial trial(R"(script = [{do = "set", unlocked = false}, {do = "dump", at_m = [0, 7]}])");
  trial.play();
  EXPECT_EQ(trial.events("gave-up"), 1);
}

TEST(Operator, NamesTheStepThatIsOutOfReach) {
  SiteTrial trial(R"([[script]]
do = "wait"
for_s = 0.1
[[script]]
do = "dig"
from_m = [12, 0]
to_m = [5, 0]
depth_m = 0.3)");
  EXPECT_THAT(
      input_error_of([&] { trial.play(); }),
      testing::HasSubstr("trial.toml:5: step 2 (dig): the start of the pass is out of reach"));
}

TEST(Operator, RefusesATrenchUpAFace) {
  ScratchFolder folder;
  std::string grid = "ncols 40\nnrows 40\nxllcorner 0\nyllcorner 0\ncellsize 1\n";
  for (int cell = 0; cell < 40 * 40; ++cell) grid += cell % 40 < 27 ? "0 " : "2 ";
  SiteTrial trial(
      R"(script = [{do = "trench", from_m = [6.5, 0], to_m = [7.5, 0], depth_m = 0.8, spoil_m = 3.5}])",
      {"site.terrain=" + folder.write("face.asc", grid)});
  EXPECT_THAT(input_error_of([&] { trial.play(); }), testing::HasSubstr("too steep"));
}

TEST(Operator, CarriesOnBitForBitFromASavedState) {
  const std::string text = R"(truck = {at_m = [0, 7], heading_deg = 180}
script = [{do = "load", from_m = [8, 0], to_m = [5, 0], depth_m = 0.3, payload = 0.15}])";
  SiteTrial whole(text, {"site.grain_m=0.15"});
  std::vector<std::string> states;
  whole.play([&] {
    if (whole.simulation().now() % 300 == 0) states.push_back(whole.simulation().save());
  });
  ASSERT_GE(states.size(), 3U);
  for (const std::string& state : states) {
    SiteTrial resumed(text, {"site.grain_m=0.15"});
    resumed.simulation().restore(state);
    resumed.play();
    EXPECT_EQ(resumed.simulation().state_hash(), whole.simulation().state_hash());
  }
}

// The last step's pairs then give way at once to none.
TEST(SavedState, CarriesOnBitForBitAsAHeapSettlesWhileOneGrainFalls) {
  const std::string text = R"(pour = [
      {soil = "sand", at_m = [9, 9, 0.3], radius_m = 0.1, rate_kg_s = 200, mass_kg = 40},
      {soil = "sand", at_m = [-9, 9, 30], radius_m = 0.05, rate_kg_s = 60, mass_kg = 0.6}])";
  SiteTrial whole(text);
  for (int leg = 0; leg < 50; ++leg) {
    SiteTrial resumed(text);
    resumed.simulation().restore(whole.simulation().save());
    for (SiteTrial* trial : {&whole, &resumed}) trial->rest(3 * step_s);
    ASSERT_EQ(resumed.simulation().state_hash(), whole.simulation().state_hash()) << leg;
  }
}

TEST(Operator, ExcavatesADesignAtAnAngleOnASlopeWithTheSmallMachine) {
  SiteTrial trial(R"(
      design = {pit = [{at_m = [-2, 3], size_m = [1.2, 1], heading_deg = 124, z_m = -0.5}]}
      script = [{do = "excavate", spoil_m = [2.5, 3]}, {do = "park", at_m = [3.5, 0]}])",
                  {"machine.model=excavator-5t", "site.slope_deg=4", "site.cell_m=0.05"});
  trial.play();
  EXPECT_EQ(trial.events("gave-up"), 0);
  EXPECT_GT(trial["design.on_grade"], 0.9);
  EXPECT_LT(trial["design.overdig_m3"] + trial["design.stray_m3"], 0.03);
  EXPECT_EQ(trial["hydraulics.unlocked"], 0);
}

}  // namespace
}  // namespace berm
