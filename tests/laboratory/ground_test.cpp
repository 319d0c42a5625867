#include <gmock/gmock.h>

#include "tests/experiments/bench.h"
#include "tests/experiments/ground_trials.h"
#include "tests/support/site_trial.h"

namespace berm {
namespace {

constexpr PerFunction<double> both_tracks{.left_track = 1, .right_track = 1};

TEST(Bearing, TracksBogWithinAQuarterOfTheCapacity) {
  for (const Crawler& crawler : {large_crawler, small_crawler}) {
    const double even_kpa = crawler.pressure_kpa / 5.14;
    EXPECT_LT(sinkage_m(crawler, {even_kpa / 0.75}), crawler.bogged_m() / 2) << crawler.model;
    EXPECT_GT(sinkage_m(crawler, {even_kpa / 1.25}), crawler.bogged_m()) << crawler.model;
  }
}

// Mud of 4 kPa bears 21 kPa, which takes 0.57 m of crust to spread 35.5 kPa to.
TEST(Bearing, TracksPunchThroughAThinCrustAndNotAThickOne) {
  EXPECT_GT(sinkage_m(large_crawler, {.cohesion_kpa = 4, .crust_m = 0.2}),
            large_crawler.bogged_m());
  EXPECT_LT(sinkage_m(large_crawler, {.cohesion_kpa = 4, .crust_m = 1}), 0.1);
}

TEST(Bearing, AFilmOfMudIsSlipperyButDoesNotBog) {
  const Settings film{"site.layer=[{soil='sample',thickness_m=0.1},{soil='hard-clay'}]"};
  EXPECT_LT(sinkage_m(large_crawler, {}, film), 0.1);
  Simulation hill(laboratory("mud", film, {"site.slope_deg=12"}));
  run_for(hill, 3);  // It grips with a twelfth of the weight, and the slope pulls with a fifth.
  EXPECT_LT(hill.channel("base.x_m"), -0.3);
}

TEST(Bearing, MudHeavesBesideTheTracksThatSinkInIt) {
  Simulation run(laboratory("mud", {"soil.sample.cohesion_kpa=5.5"}));
  run_for(run, 15);
  EXPECT_GT(run.world().ground().height_at({0, 2.4}), 0.03);
  EXPECT_LT(run.channel("base.speed_m_s"), 0.01);
  EXPECT_EQ(run.channel("soil.lost_kg"), 0);
}

TEST(Bearing, FirmClayCarriesADiggingMachine) {
  SiteTrial trial("script = [{do = 'dig', from_m = [8, 0], to_m = [5, 0], depth_m = 0.5}]",
                  {"site.layer.0.soil=clay", "site.grain_m=0.15"});
  double lowest_m = 0;
  trial.play([&] { lowest_m = std::min(lowest_m, trial["base.z_m"]); });
  trial.rest(1);
  EXPECT_GT(trial["soil.cut_kg"], 1000);
  EXPECT_GT(lowest_m, -0.03);
  EXPECT_LT(trial["base.tilt_deg"], 1);
}

TEST(Grip, PullFollowsTheStrength) {
  EXPECT_NEAR(pull_over_strength(large_crawler, {11, 5}), 1, 0.2);
  EXPECT_NEAR(pull_over_strength(small_crawler, {2, 22}), 1, 0.2);
}

TEST(Grip, AMeasuredSurfaceIsInheritedOnlyWithTheStrength) {
  const auto climbed_m = [](const std::string& change) {
    SiteTrial trial(
        "[soil.slick]\nbase = 'clay'\nsurface = {cohesion_kpa = 1, friction_deg = 6}\n"
        "[soil.kin]\nbase = 'slick'\n" +
            change,
        {"site.layer.0.soil=kin", "site.slope_deg=25"});
    return trial.change("base.x_m", both_tracks, 4);
  };
  EXPECT_LT(climbed_m("swell = 1.3"), -2);
  EXPECT_GT(climbed_m("cohesion_kpa = 300\nfriction_deg = 35"), 2);
}

TEST(Tyres, RutSoftGroundAndStickInMud) {
  const auto reversed = [](const std::string& soil) {
    SiteTrial trial(
        "truck = {at_m = [-5, 10], haul_m = 10, arrives = true}\n"
        "[soil.mud]\nbase = 'clay'\ncohesion_kpa = 8\nfriction_deg = 0\n",
        {"site.layer.0.soil=" + soil});
    trial.rest(12);
    EXPECT_LT(trial["truck.base.speed_m_s"], 0.05) << soil;
    return std::pair(trial["truck.in_place"] == 1, -trial.ground().height_at({4.5, 10.9}));
  };
  using testing::Gt;
  using testing::Pair;
  EXPECT_THAT(reversed("hard-clay"), Pair(true, 0));
  EXPECT_THAT(reversed("sand"), Pair(true, Gt(0.02)));
  EXPECT_THAT(reversed("mud"), Pair(false, Gt(0.2)));
}

TEST(Tyres, RutsAreNotCountedAsDigging) {
  SiteTrial trial(
      "truck = {at_m = [-5, 10], haul_m = 10, arrives = true, mass_kg = 22000}\n"
      "design = {trench = [{from_m = [4, 0], to_m = [8, 0], width_m = 1, depth_m = 1}]}",
      {"site.layer.0.soil=sand"});
  trial.rest(10);
  EXPECT_LT(trial.ground().height_at({4.5, 10.9}), -0.1);
  EXPECT_LT(trial["design.stray_m3"], 0.05);
}

TEST(Plate, BearsTheSameOnAnyCellsAndFeelsSoftGroundBelow) {
  const std::array depths_m{0.1};
  const double fine_n = plate_forces_n(depths_m, {"site.cell_m=0.05"})[0];
  EXPECT_NEAR(plate_forces_n(depths_m, {"site.cell_m=0.5"})[0], fine_n, 0.01 * fine_n);
  // With 0.15 m of crust left, the load spreads to a disc 1.5 times as wide.
  const double crust_n = plate_forces_n(
      depths_m, {"site.layer=[{soil='hard-clay',thickness_m=0.25},{soil='sample'}]"})[0];
  EXPECT_NEAR(crust_n / fine_n, 1.5 * 1.5, 0.15);
}

TEST(Slope, StandsAndFailsByTheTable) {
  for (int count = 0; SlopeCase slope : slope_table()) {
    slope.critical_m = 2;
    slope.heading_deg = 17.0 * count++;
    EXPECT_FALSE(slope_fails(slope, 0.85)) << slope.slope_deg << ", phi " << slope.friction_deg;
    EXPECT_TRUE(slope_fails(slope, 1.2)) << slope.slope_deg << ", phi " << slope.friction_deg;
  }
}

TEST(Slope, SandRunsOutOfAWallOverHardClay) {
  Simulation run(laboratory(
      "wall-stands",
      {"site.layer=[{soil='sand',thickness_m=0.5},{soil='hard-clay'}]", "site.grain_m=0.15"}));
  run_for(run, 1);
  EXPECT_GT(run.channel("soil.failed_kg"), 500);
}

TEST(SafetyFactor, FallsAsTheMachineNearsAWallAndCracksWarnOfIt) {
  // The wall is 0.7 of its critical height of 3.83 c / gamma, so its factor is 1 / 0.7.
  SiteTrial trial(
      "pit = [{at_m = [14, 0], size_m = [4, 12], depth_m = 2.628}]\n"
      "[soil.clay]\ncohesion_kpa = 20\nfriction_deg = 0\n",
      {"site.layer.0.soil=clay", "machine.heading_deg=180", "site.grain_m=0.2"});
  trial.rest(1);
  EXPECT_EQ(trial["ground.safety_factor"], 5);
  const auto back_to = [&](double x_m, const std::function<void()>& watch) {
    while (trial["base.x_m"] < x_m && trial.events("cave-in") == 0 && trial.time_s() < 60) {
      trial.pull({.left_track = -0.6, .right_track = -0.6}, 0.1, watch);
    }
  };
  back_to(5, [] {});
  EXPECT_NEAR(trial["ground.safety_factor"], 1 / 0.7, 0.07);
  EXPECT_THAT(trial.simulation().frame().cracks, testing::IsEmpty());
  std::vector<Crack> warning;
  back_to(10, [&] {
    if (warning.empty()) warning = trial.simulation().frame().cracks;
  });
  EXPECT_EQ(trial.events("cave-in"), 1);
  ASSERT_FALSE(warning.empty());
  EXPECT_GT(warning[0].safety_factor, 1);
  EXPECT_NEAR(warning[0].toe_m.x(), 12, 0.1);
  EXPECT_THAT(warning[0].at_m.x(), testing::AllOf(testing::Gt(7), testing::Lt(11)));
  EXPECT_NEAR(warning[0].at_m.z(), 0, 0.05);
}

TEST(Survey, ASandCliffStandsUntilAMachineSpoilOrACutComesNear) {
  // It is 4 m high, and its top lies east of x = 5.
  ScratchFolder folder;
  std::string row;
  for (int column = 0; column < 200; ++column) row += column < 125 ? "0 " : "4 ";
  const std::string cliff =
      folder.write("cliff.asc", "ncols 200\nnrows 2\nxllcorner 0\nyllcorner 0\ndx 0.2\ndy 20\n" +
                                    row + '\n' + row);
  const auto failed_kg = [&](double machine_x_m, const std::string& works) {
    SiteTrial trial(works,
                    {"site.terrain=" + cliff, "site.layer.0.soil=sand", "site.grain_m=0.2",
                     "machine.heading_deg=90", fmt::format("machine.at_m=[{},0]", machine_x_m)});
    while (trial.time_s() < 4 && trial["soil.failed_kg"] < 1000) trial.rest(0.1);
    return trial["soil.failed_kg"];
  };
  EXPECT_EQ(failed_kg(13, ""), 0);
  EXPECT_EQ(failed_kg(-2, ""), 0);
  EXPECT_GT(failed_kg(6.8, ""), 1000);
  EXPECT_GT(failed_kg(15, "heap = [{soil = 'sand', at_m = [7, 8], volume_m3 = 1}]"), 1000);
  EXPECT_GT(
      failed_kg(15, "pit = [{at_m = [3.5, 8], size_m = [1, 1], depth_m = 0.1, wall_deg = 20}]"),
      1000);
}

}  // namespace
}  // namespace berm
