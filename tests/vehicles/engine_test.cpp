#include <gtest/gtest.h>

#include "tests/support/site_trial.h"

namespace berm {
namespace {

TEST(Engine, StartsOnTheKeyAndFollowsTheDial) {
  SiteTrial trial("", {"machine.parked=true"});
  const EngineSpec& spec = trial.machine().spec().engine;
  const double droop_rpm = spec.droop * spec.working_rpm;
  trial.hold(trial.machine().controls(), 1);
  EXPECT_EQ(trial["engine.speed_rpm"], 0);
  EXPECT_NEAR(trial["tip.z_m"], 0, 0.05);
  trial.hold({.throttle = 0}, 3);
  EXPECT_NEAR(trial["engine.speed_rpm"], spec.idle_rpm + droop_rpm, 5);
  trial.hold({.throttle = 1}, 2);
  EXPECT_NEAR(trial["engine.speed_rpm"], spec.working_rpm + droop_rpm, 5);
  trial.hold({.key_on = false}, 3);
  EXPECT_EQ(trial["engine.speed_rpm"], 0);
}

TEST(Engine, DroopsAndBurnsItsRatedFuelAtFullLoad) {
  SiteTrial trial;
  const EngineSpec& spec = trial.machine().spec().engine;
  const double resting_l = trial.change("engine.fuel_l", {}, 2);
  const PerFunction<double> stalled{
      .boom = 1, .stick = -1, .bucket = -1, .left_track = 1, .right_track = -1};
  trial.pull(stalled, 8);
  const double loaded_l = trial.change("engine.fuel_l", stalled, 2);
  EXPECT_NEAR(trial["engine.speed_rpm"], spec.working_rpm, 10);
  EXPECT_NEAR(trial["engine.power_w"], 121e3, 2e3);
  EXPECT_NEAR(loaded_l * 835 / (121 * 2 / 3600.0), spec.fuel_g_kwh, 5);
  EXPECT_LT(resting_l, loaded_l / 4);
}

TEST(Engine, IdlesByItselfAndPicksUpAtALever) {
  SiteTrial trial;
  trial.hold({.auto_idle = true}, 4);
  EXPECT_GT(trial["engine.speed_rpm"], 1650);
  trial.hold({.auto_idle = true}, 4);
  EXPECT_LT(trial["engine.speed_rpm"], 1050);
  trial.hold({.levers = levers_at({.bucket = 0.3}), .auto_idle = true}, 1.2);
  EXPECT_GT(trial["engine.speed_rpm"], 1650);
}

}  // namespace
}  // namespace berm
