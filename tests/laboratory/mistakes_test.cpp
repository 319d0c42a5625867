#include <gmock/gmock.h>

#include "tests/experiments/bench.h"
#include "tests/support/site_trial.h"

// What a beginner does to soil. scripts/validate runs the experiments in full.

namespace berm {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::Le;

TEST(Face, MovesSoilAtItsPassiveResistance) {
  EXPECT_NEAR(push_face({.friction_deg = 35, .heading_deg = 20}, {}), 1, 0.3);
  EXPECT_NEAR(push_face({25, 0, 0.8, 135, /*is_bucket_side=*/true}, {}), 1, 0.3);
}

TEST(Face, SlidesAThinRibOffItsBase) {
  EXPECT_NEAR(push_face({.cohesion_kpa = 10, .depth_m = 1.5, .rib_m = 0.6}, {}), 1, 0.3);
}

TEST(Face, TheBackOfABucketPushesThroughSandAndPicksNoneUp) {
  SiteTrial trial(R"(script = [{do = "move", to_m = [5.5, 0, 0.1], rake_deg = 80},
                               {do = "move", to_m = [5.5, 0, -0.4], rake_deg = 80}])",
                  {"site.layer.0.soil=sand"});
  trial.play();
  trial.pull({.stick = -1}, 3);
  EXPECT_GT(trial["tip.x_m"], 6.5);
  EXPECT_LT(trial["bucket.fill"], 0.02);
  EXPECT_EQ(trial["soil.lost_kg"], 0);
}

TEST(Face, TracksBreakAThinRibAndStopAtAThickOne) {
  const auto reached_m = [](double rib_m) {
    SiteTrial trial(fmt::format(R"(pit = [{{at_m = [-3, 0], size_m = [14, 12], depth_m = 2}},
                                          {{at_m = [{}, 0], size_m = [8, 12], depth_m = 2}}])",
                                8 + rib_m),
                    {"site.grain_m=0.14"});
    trial.pull({.boom = 1}, 3);
    trial.pull({.left_track = 1, .right_track = 1}, 7);
    return trial["base.x_m"];
  };
  EXPECT_GT(reached_m(0.5), 3.5);
  EXPECT_LT(reached_m(6), 2.5);
}

TEST(Face, TracksClimbARampAndDoNotPloughIntoIt) {
  for (const auto& [soil, ramp_deg] : {std::pair("loam", 15), {"loam", 25}, {"clay", 12}}) {
    SiteTrial trial(
        fmt::format("pit = [{{at_m = [0, 0], size_m = [7, 7], depth_m = 1, wall_deg = {}}}]",
                    ramp_deg),
        {fmt::format("site.layer.0.soil={}", soil)});
    trial.pull({.boom = 1}, 3);
    trial.pull({.left_track = 1, .right_track = 1}, 14);
    EXPECT_GT(trial["base.z_m"], -0.15) << soil << " at " << ramp_deg;
  }
}

TEST(Burial, ACaveInLiftsNoMachineAndHoldsItFast) {
  SiteTrial trial("pit = [{at_m = [3, 0], size_m = [16, 4], depth_m = 3}]",
                  {"site.layer.0.soil=gravel", "site.grain_budget=10000"});
  const double floor_m = trial["base.z_m"];
  double highest_m = floor_m;
  trial.pull({}, 8, [&] { highest_m = std::max(highest_m, trial["base.z_m"]); });
  ASSERT_GT(trial["soil.failed_kg"], 50'000);
  EXPECT_LT(highest_m - floor_m, 0.03);
  EXPECT_GT(trial.ground().height_at({0, 2}) - floor_m, 1);
  // On open ground it would turn more than half a circle.
  EXPECT_LT(std::abs(trial.change("base.heading_deg", {.left_track = 1, .right_track = -1}, 5)),
            15);
}

TEST(Burial, SoilLiesOnTheMachineAndWeighsOnItsTracks) {
  SiteTrial trial(
      R"(pour = [{soil = "loam", at_m = [-1.5, 0, 3], rate_kg_s = 200, mass_kg = 300}])");
  trial.rest(0.3);
  const auto borne_n = [&] { return trial["left_track.load_n"] + trial["right_track.load_n"]; };
  const double clean_n = borne_n();
  trial.rest(5);
  double on_top_kg = 0;
  for (const Grain& grain : trial.simulation().frame().grains) {
    if (grain.at_m.z() > 2) on_top_kg += kilograms(grain.mass_g);
  }
  EXPECT_GT(on_top_kg, 200);
  EXPECT_NEAR((borne_n() - clean_n) / earth_gravity_m_s2, on_top_kg, 0.2 * on_top_kg);
}

TEST(Burial, SoilPouredOnATrackNeverGetsUnderIt) {
  for (const std::string model : {"excavator-22t", "excavator-5t"}) {
    SiteTrial trial(
        R"(pour = [{soil = "gravel", at_m = [0.3, 1.1, 3], rate_kg_s = 1000, mass_kg = 5000}])",
        {"machine.model=" + model, "machine.heading_deg=33", "site.grain_m=0.1"});
    const double floor_m = trial["base.z_m"];
    trial.pull({}, 8, [&] { ASSERT_LT(trial["base.z_m"] - floor_m, 0.03) << model; });
    EXPECT_LT(trial["base.tilt_deg"], 1) << model;
  }
}

TEST(Burial, NorDoesAPourThatSpendsTheBudgetOfGrains) {
  SiteTrial trial(
      R"(pour = [{soil = "sand", at_m = [1.8, 1.2, 3], radius_m = 1.2, rate_kg_s = 15000, mass_kg = 60000}])",
      {"site.grain_budget=500"});
  const double floor_m = trial["base.z_m"];
  double highest_m = floor_m;
  trial.pull({}, 7, [&] { highest_m = std::max(highest_m, trial["base.z_m"]); });
  EXPECT_LT(highest_m - floor_m, 0.03);
  // No grain that is wedged in the machine presses it down by more than all the soil weighs.
  EXPECT_LT(trial["left_track.load_n"] + trial["right_track.load_n"], 82'500 * earth_gravity_m_s2);
  // As one cone, 42 m3 of sand would stand 2.7 m high. The machine takes up some of its room.
  EXPECT_LT(trial.ground().highest_m(square_around({0, 0}, 8)), 4.5);
  EXPECT_EQ(trial["soil.lost_kg"], 0);
}

double height_after_a_deep_curl_m(const std::string& soil) {
  // In hard clay the teeth could never be forced in so far, so they start at the foot of a pit.
  SiteTrial trial(R"(pit = [{at_m = [8.8, 0], size_m = [2.4, 2], depth_m = 1.3}]
                     script = [{do = "move", to_m = [7.9, 0, -1.1], rake_deg = 60}])",
                  {"site.layer.0.soil=" + soil, "site.grain_m=0.12"});
  trial.play();
  trial.pull({.bucket = 1}, 6);
  return trial["tip.z_m"];
}

TEST(DeepBite, CurlsOutOfLoamAndStallsInHardClay) {
  EXPECT_GT(height_after_a_deep_curl_m("loam"), -0.3);
  EXPECT_LT(height_after_a_deep_curl_m("hard-clay"), -0.7);
}

TEST(Pile, AddsItsDragToTheCut) {
  EXPECT_THAT(doze_pile("loam", {"site.grain_m=0.12"}).drag, AllOf(Ge(0.4), Le(0.9)));
}

TEST(CarryBack, GrowsWithAdhesionAndARapShakesItOut) {
  const Settings coarse{"site.grain_m=0.1"};
  EXPECT_EQ(tip_sticky_load("sand", 0, coarse).after_tipping, 0);
  const CarryBackResult firm = tip_sticky_load("clay", 6, coarse);
  const CarryBackResult sticky = tip_sticky_load("clay", 20, coarse);
  EXPECT_THAT(firm.after_tipping, AllOf(Ge(0.01), Le(sticky.after_tipping / 2)));
  EXPECT_THAT(sticky.after_tipping, AllOf(Ge(0.15), Le(0.22)));
  EXPECT_LT(sticky.after_a_rap, 0.03);
}

TEST(CarryBack, IsSavedWithTheRunAndTheOperatorKnocksItOut) {
  Simulation run(laboratory(
      "one-pass", {"site.layer.0.soil=clay", "site.grain_m=0.1", "script.0.depth_m=0.3"}));
  while (run.channel("swing.angle_deg") < 20) run.step(run.scripted().value());
  ASSERT_GT(run.world().tools().front().stuck_g(), grams(50));
  const auto saved = run.save();
  const auto finish = [&] {
    while (const std::optional<Commands> commands = run.scripted()) run.step(*commands);
    return run.state_hash();
  };
  const auto hash = finish();
  EXPECT_LT(run.channel("bucket.fill"), 0.01);
  run.restore(saved);
  EXPECT_EQ(finish(), hash);
}

TEST(Beginner, IsNeverLaunchedAnchoredPassedThroughOrGivenEnergy) {
  for (const BeginnerCase& trial :
       {BeginnerCase{"loam", "excavator-22t", 101, 25}, {"sand", "excavator-5t", 7, 40}}) {
    SCOPED_TRACE(trial.machine);
    const Findings found = blunder(trial);
    EXPECT_TRUE(found.finite);
    EXPECT_GT(found.cut_kg, 50);
    EXPECT_EQ(found.lost_kg, 0);
    EXPECT_EQ(found.grains_through_steel, 0);
    EXPECT_EQ(found.anchored, 0);
    EXPECT_LT(found.ground_in_solid_m, most_ground_in_solid_m) << found.deepest;
    EXPECT_LT(found.highest_leap_m, most_leap_m);
    EXPECT_LT(found.unearned_j, most_unearned_j);
  }
}

}  // namespace
}  // namespace berm
