#include <gtest/gtest.h>

#include "tests/support/site_trial.h"

namespace berm {
namespace {

constexpr PerFunction<double> full_ahead{.left_track = 1, .right_track = 1};
const std::string soft_soil =
    "[soil.marsh]\nbase = 'loam'\nsurface = { sinkage_exponent = 0.8, kc = 10, kphi = 250 }\n";

/// At the mean pressure that ISO 16754 gives for the 22-tonne machine.
double bekker_sinkage_m(const SoilSurface& soil) {
  const double pressure_kpa = 22.5 * 9.81 / (2 * 3.93 * 0.79);
  return std::pow(pressure_kpa / (soil.kc / 0.79 + soil.kphi.value()), 1 / soil.sinkage_exponent);
}

TEST(Tracks, SinkAsBekkerSaysOnAMeasuredSurfaceAndLeaveRuts) {
  for (const std::string soil : {"sand", "marsh"}) {
    SiteTrial trial(soft_soil, {"site.layer.0.soil=" + soil});
    const double sinkage_m = bekker_sinkage_m(trial.ground().site().soils[0].surface);
    const double tolerance_m = std::max(0.003, 0.15 * sinkage_m);
    trial.rest(3);
    EXPECT_NEAR(-trial["base.z_m"], sinkage_m, tolerance_m) << soil;
    if (soil != "marsh") continue;
    EXPECT_GT(sinkage_m, 0.05);
    trial.pull(full_ahead, 12);
    EXPECT_GT(trial["base.x_m"], 9);
    EXPECT_NEAR(-trial.ground().height_at({5, 1.19}), sinkage_m, 0.5 * sinkage_m);
    EXPECT_EQ(trial.ground().height_at({5, 0}), 0);
  }
}

TEST(Tracks, HoldStillThroughAFullSpeedSwingAndStop) {
  for (const char* name : {"excavator-22t", "excavator-5t"}) {
    SiteTrial trial("", {std::string("machine.model=") + name});
    trial.pull({.boom = 0.6, .stick = -1}, 2.5);
    const auto idler_m = [&] {
      return Vec2((trial.machine().base().pose * Vec3(2, 1, 0)).head<2>());
    };
    const Vec2 before_m = idler_m();
    trial.pull({.swing = 1}, 7);
    EXPECT_GT(trial["swing.speed_rpm"], 9);
    trial.rest(6);
    EXPECT_LT((idler_m() - before_m).norm(), 0.01) << name;
  }
}

TEST(Tracks, StayParkedOnTwentyDegreesAndSlideWhereTheSoilCannotHold) {
  const auto slid_m = [](const std::string& heading, const std::string& soil) {
    SiteTrial trial(
        "[soil.mud]\nbase = 'loam'\nsurface = { cohesion_kpa = 2, friction_deg = 8 }\n",
        {"site.slope_deg=20", "machine.heading_deg=" + heading, "site.layer.0.soil=" + soil});
    trial.rest(2);
    const Vec2 before_m = trial.base_m();
    trial.rest(soil == "mud" ? 2 : 30);
    return (trial.base_m() - before_m).norm();
  };
  for (const char* heading : {"0", "90", "180"})
    EXPECT_LT(slid_m(heading, "loam"), 0.001) << heading;
  EXPECT_GT(slid_m("0", "mud"), 1);
}

TEST(Tracks, SlipMoreUphillAndStopDead) {
  const auto slip = [](const std::string& slope) {
    SiteTrial trial("", {"site.slope_deg=" + slope, "site.layer.0.soil=sand"});
    trial.pull(full_ahead, 6);
    const double share = 1 - trial["base.speed_m_s"] / trial["left_track.speed_m_s"];
    trial.rest(2);
    EXPECT_NEAR(trial.change("base.x_m", {}, 3), 0, 0.002);
    return share;
  };
  EXPECT_NEAR(slip("0"), 0, 0.02);
  EXPECT_GT(slip("28"), slip("0") + 0.01);
}

TEST(Tracks, TurnOnTheSpotAndAboutOneTrack) {
  SiteTrial spot;
  spot.pull({.left_track = -1, .right_track = 1}, 5);
  EXPECT_GT(spot["base.heading_deg"], 45);
  EXPECT_LT(spot.base_m().norm(), 0.6);
  SiteTrial pivot;
  pivot.pull({.right_track = 1}, 8);
  EXPECT_GT(pivot["base.heading_deg"], 45);
  EXPECT_GT(pivot.base_m().minCoeff(), 0.5);
}

TEST(Tracks, ShiftDownByThemselvesOnASlope) {
  for (const bool steep : {false, true}) {
    SiteTrial trial(
        "", {steep ? "site.slope_deg=30" : "site.slope_deg=0", "site.layer.0.soil=hard-clay"});
    trial.hold({.levers = levers_at(full_ahead), .fast_travel = true}, 5);
    EXPECT_EQ(trial["travel.fast"], steep ? 0 : 1);
    EXPECT_GT(trial["base.x_m"], steep ? 1.5 : 6);
  }
}

TEST(Tracks, ClimbAHeapAndBridgeATrench) {
  SiteTrial trial(
      R"(heap = [{soil = "loam", at_m = [-4, 1.2], volume_m3 = 3}, {soil = "loam", at_m = [-4, -1.2], volume_m3 = 3}]
pit = [{at_m = [6, 0], size_m = [0.9, 8], depth_m = 1}])",
      {"machine.at_m=[-11, 0]", "site.layer.0.soil=hard-clay"});
  trial.pull({.boom = 1}, 1.5);
  double highest_m = 0;
  double dip_deg = 0;
  trial.pull(full_ahead, 24, [&] {
    highest_m = std::max(highest_m, trial["base.z_m"]);
    if (trial["base.x_m"] > 3) dip_deg = std::max(dip_deg, trial["base.tilt_deg"]);
  });
  EXPECT_GT(highest_m, 0.4);
  EXPECT_LT(dip_deg, 3);
  EXPECT_GT(trial["base.x_m"], 9);
  EXPECT_EQ(trial.events("tip-over"), 0);
}

TEST(Stability, TheBoomJacksTheMachineUp) {
  SiteTrial trial("", {"machine.parked=true", "site.layer.0.soil=hard-clay"});
  trial.rest(3);
  trial.pull({.boom = -0.5}, 3);
  EXPECT_GT(trial["base.pitch_deg"], 5);
  EXPECT_GT(trial["bucket.force_z_n"], 20e3);
}

TEST(Stability, TheStickDragsTheMachineWhenTheTeethHold) {
  SiteTrial trial(
      "[soil.slick]\nbase = 'hard-clay'\nsurface = { cohesion_kpa = 0, friction_deg = 10 }\n",
      {"site.layer.0.soil=slick"});
  trial.pull({.boom = -0.5}, 2.5);
  EXPECT_GT(trial.change("base.x_m", {.boom = -0.25, .stick = 0.6}, 4), 0.3);
}

TEST(Stability, DrivenOverAnEdgeItTipsOverAndComesToRest) {
  SiteTrial trial("pit = [{at_m = [0, 7.5], size_m = [20, 12], depth_m = 5}]\n",
                  {"site.layer.0.soil=hard-clay", "machine.at_m=[-4, 0]", "machine.heading_deg=15",
                   "site.grain_m=0.2"});
  trial.pull({.boom = 1}, 2);
  trial.pull(full_ahead, 9);
  trial.rest(8);
  EXPECT_EQ(trial.events("tip-over"), 1);
  EXPECT_GT(trial["base.z_m"], -5);
  EXPECT_LT(trial["base.speed_m_s"], 0.05);
}

TEST(Tracks, AreStoppedAtTheEdgeOfTheSiteAndCanBackAway) {
  SiteTrial trial("", {"machine.at_m=[14, 0]", "machine.heading_deg=10", "site.grain_m=0.15"});
  trial.pull(full_ahead, 8);
  EXPECT_NEAR(trial["base.x_m"], 20 - 4.45 / 2, 0.3);
  EXPECT_GE(trial.events("collision"), 1);
  // The arm reaches out over the edge, where there is nothing to dig.
  trial.pull({.boom = -0.4, .stick = 0.5, .bucket = 0.5}, 5);
  EXPECT_EQ(trial["soil.lost_kg"], 0);
  trial.pull({.boom = 1}, 2);
  EXPECT_LT(trial.change("base.x_m", {.left_track = -1, .right_track = -1}, 3), -2);
  EXPECT_LT(trial["base.tilt_deg"], 3);
}

TEST(Tracks, CannotPassThroughAWallOrABoulder) {
  SiteTrial walled("pit = [{at_m = [0, 0], size_m = [12, 12], depth_m = 0.95}]\n",
                   {"site.layer.0.soil=hard-clay"});
  walled.pull({.left_track = -0.6, .right_track = -0.6}, 14);
  EXPECT_TRUE(walled["base.x_m"] > -4.2 || walled["base.z_m"] > -0.8) << walled["base.x_m"];
  SiteTrial stony("boulder = [{at_m = [-4, 1.2, 0.6], diameter_m = 1.1}]\n");
  stony.pull({.left_track = -0.6, .right_track = -0.6}, 10);
  EXPECT_TRUE(stony["boulder.x_m"] < -4.5 || stony["base.tilt_deg"] > 5);
}

}  // namespace
}  // namespace berm
