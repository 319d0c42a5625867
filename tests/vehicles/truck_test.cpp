#include <gmock/gmock.h>

#include "tests/support/site_trial.h"

namespace berm {
namespace {

TEST(Truck, SettlesUnderItsLoadLeavesAtTheHornAndComesBackEmpty) {
  SiteTrial trial(R"(truck = {at_m = [0, 8], heading_deg = 180, haul_m = 10}
pour = [{soil = "sand", at_m = [0.8, 8, 2.8], radius_m = 0.5, rate_kg_s = 1500, mass_kg = 6000}])",
                  {"site.grain_m=0.14"});
  trial.hold({.horn = true}, 0.2);
  EXPECT_EQ(trial["truck.in_place"], 1);
  trial.rest(7);
  EXPECT_NEAR(trial["truck.load_kg"], 6000, 30);
  EXPECT_NEAR(trial["truck.load_x_m"], -0.8, 0.15);
  EXPECT_NEAR(trial["truck.load_y_m"], 0, 0.05);
  // Nearly all of it is on the four springs of the rear axles.
  EXPECT_NEAR(1.3 - trial["truck.z_m"], 0.8 * 6000 / 14'000 * 0.07 * 6 / 4, 0.008);

  const double load_kg = trial["truck.load_kg"];
  trial.hold({.horn = true}, 0.2);
  double farthest_m = 0;
  trial.pull({}, 25, [&] { farthest_m = std::max(farthest_m, -trial["truck.x_m"]); });
  EXPECT_NEAR(farthest_m, 10, 0.2);
  EXPECT_EQ(trial.events("truck-arrives"), 1);
  EXPECT_NEAR(trial["truck.x_m"], 0, 0.1);
  EXPECT_EQ(trial["truck.load_kg"], 0);
  EXPECT_NEAR(trial["truck.hauled_kg"], load_kg, 1);
  EXPECT_EQ(trial["soil.lost_kg"], 0);
}

TEST(Truck, ReversesIntoPlaceAcrossASlope) {
  SiteTrial trial("truck = {at_m = [8, -6], heading_deg = 70, arrives = true}",
                  {"site.slope_deg=8"});
  EXPECT_EQ(trial["truck.in_place"], 0);
  trial.rest(20);
  EXPECT_EQ(trial["truck.in_place"], 1);
  const Vec3 floor_m = trial.simulation().fleet().find("truck")->base().pose * Vec3(0, 0, -1.3);
  EXPECT_LT((floor_m.head<2>() - Vec2(8, -6)).norm(), 0.2);
}

TEST(Truck, StopsABucketSwungIntoItAndTheKnockIsLogged) {
  SiteTrial trial("truck = {at_m = [0, 7], heading_deg = 0}");
  trial.pull({.swing = 1}, 6);
  EXPECT_LT(trial["swing.angle_deg"], 70);
  ASSERT_GE(trial.events("collision"), 1);
  EXPECT_THAT(trial.simulation().events().front().detail,
              testing::HasSubstr("bucket against truck cab"));
}

TEST(Truck, BearsABucketLoweredOntoItsRim) {
  SiteTrial trial(R"(truck = {at_m = [0, 7], heading_deg = 180}
script = [{do = "move", to_m = [0, 5.3, 3.5], rake_deg = 0}])");
  trial.play();
  EXPECT_EQ(trial.events("collision"), 0);
  trial.pull({.boom = -0.4}, 3);
  EXPECT_EQ(trial.events("collision"), 1);
  EXPECT_GT(trial["tip.z_m"], 2);
}

TEST(Sling, CarriesItsLoadAsAPendulumAndShowsOnTheLiftRatio) {
  SiteTrial trial(R"(boulder = [{at_m = [7, 0, 0.55], diameter_m = 1}]
script = [{do = "lift", at_m = [7, 0]}])");
  trial.play();
  trial.rest(3);
  const double mass_kg = 2650 * pi / 6;
  EXPECT_NEAR(trial["sling.tension_n"] / (mass_kg * 9.81), 1, 0.02);
  const double front_ratio = trial["lift.ratio"];
  const Excavator& machine = trial.machine();
  EXPECT_NEAR(front_ratio,
              mass_kg / machine.rated_load_kg(machine.on_tool(machine.spec().hook_m())), 0.01);

  trial.pull({.swing = 0.6}, 0.7);
  trial.rest(1.5);
  const auto offset_m = [&] {
    return trial["boulder.y_m"] - machine.on_tool(machine.spec().hook_m()).y();
  };
  std::vector<double> crossings_s;
  double last_m = offset_m();
  trial.pull({}, 12, [&] {
    if (last_m < 0 && offset_m() >= 0) crossings_s.push_back(trial.time_s());
    last_m = offset_m();
  });
  ASSERT_GE(crossings_s.size(), 3U);
  const double length_m = machine.on_tool(machine.spec().hook_m()).z() - trial["boulder.z_m"];
  EXPECT_NEAR((crossings_s[2] - crossings_s[0]) / 2, 2 * pi * std::sqrt(length_m / 9.81), 0.15);

  trial.hold({.levers = levers_at({.swing = 0.35}), .hooked = true}, 9);
  EXPECT_EQ(trial["sling.hooked"], 1);
  EXPECT_GT(trial["lift.ratio"], 1.1 * front_ratio);
}

}  // namespace
}  // namespace berm
