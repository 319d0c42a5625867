#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/site_trial.h"
#include "tests/training/attempts.h"

namespace berm {
namespace {

using testing::HasSubstr;

const std::string endless = "exercise = {goal = {channel = 'time_s', min = 500}}\n";

void raise_tip_to(SiteTrial& trial, double z_m) {
  const double way = z_m > trial["tip.z_m"] ? 1 : -1;
  while (way * (z_m - trial["tip.z_m"]) > 0 && trial.time_s() < 100) {
    trial.pull({.boom = 0.3 * way}, step_s);
  }
  trial.rest(0.5);
}

TEST(Goal, IsUndoneByOvershootingAndMetAgainOnComingBack) {
  SiteTrial trial("exercise = {goal = {channel = 'tip.z_m', min = 2, max = 3}}");
  raise_tip_to(trial, 2.3);
  EXPECT_EQ(trial["exercise.goal"], 1);
  raise_tip_to(trial, 3.4);
  EXPECT_EQ(trial["exercise.goal"], 0);
  EXPECT_EQ(trial.simulation().assessment()->deductions.back().detail, "It went past the goal");
  raise_tip_to(trial, 2.7);
  EXPECT_TRUE(trial.simulation().assessment()->met_standard());
}

TEST(Goal, NeedsEveryPartAndGivesTheAdviceOfTheFirstUnmet) {
  SiteTrial trial(R"(exercise = {goal = [
      {channel = 'tip.z_m', min = 2, keep = true, advice = 'Higher.'},
      {channel = 'swing.angle_deg', min = 20, advice = 'Swing left.'}]})");
  raise_tip_to(trial, 2.2);
  EXPECT_EQ(trial.simulation().assessment()->practise.at(0).advice, "Swing left.");
  trial.pull({.swing = 0.6}, 3);
  trial.pull({.swing = -0.6}, 5);
  ASSERT_LT(trial["swing.angle_deg"], 15);
  EXPECT_EQ(trial["exercise.goal"], 1) << "only a part that must be kept can lapse";
  raise_tip_to(trial, 1.5);
  EXPECT_EQ(trial["exercise.goal"], 0);
  EXPECT_EQ(trial.simulation().assessment()->practise.at(0).advice, "Higher.");
}

TEST(Attempt, GoesOnWhileTheMachineIsLockedForAVisitor) {
  SiteTrial trial("exercise = {goal = {channel = 'time_s', min = 0.1}}");
  trial.simulation().step({.events = {{0, "worker", ""}}});
  while (!trial.simulation().frame().workers.empty()) trial.hold({.unlocked = false}, 1);
  trial.hold({.unlocked = false}, 2);
  EXPECT_FALSE(trial.simulation().attempt_over());
  trial.hold({.unlocked = false}, 4);
  EXPECT_TRUE(trial.simulation().attempt_over());
}

TEST(Breach, IsGivenAtItsPeak) {
  SiteTrial trial(endless + "rule = [{channel = 'tip.z_m', max = 2, deduct = 5}]");
  double peak_m = 0;
  const auto watch = [&] { peak_m = std::max(peak_m, trial["tip.z_m"]); };
  trial.pull({.boom = 0.7}, 2.5, watch);
  trial.pull({.boom = -0.4}, 2, watch);
  ASSERT_GT(peak_m, 3);
  EXPECT_NEAR(std::stod(trial.simulation().assessment()->deductions.at(0).detail), peak_m, 0.011);
}

TEST(SafetyAllowance, LetsOneSlipPassAndNotTwo) {
  SiteTrial trial(R"(rule = [{channel = 'horn', max = 0, deduct = 6}]
      exercise = {safety_allowance = 10, goal = {channel = 'time_s', min = 0.1}})");
  trial.hold({.horn = true}, 0.5);
  trial.rest(3);
  EXPECT_EQ(trial.simulation().assessment()->score, 94);
  trial.hold({.horn = true}, 0.5);
  const Assessment result = *trial.simulation().assessment();
  EXPECT_EQ(result.score, 69);
  EXPECT_THAT(result.deductions.back().detail, HasSubstr("12 points lost for safety"));
}

TEST(Production, CountsNoCycleForABucketOpenedInItsHole) {
  const std::string dig =
      endless + "script = [{do = 'dig', from_m = [8, 0], to_m = [5, 0], depth_m = 0.4}, ";
  for (const auto& [at_m, cycles] : {std::pair{"[6.5, 0]", 0}, std::pair{"[5, 4]", 1}}) {
    SiteTrial trial(fmt::format("{}{{do = 'dump', at_m = {}}}]", dig, at_m), {"site.grain_m=0.12"});
    trial.play();
    ASSERT_GT(trial["soil.cut_kg"], 1000);
    EXPECT_EQ(trial["production.cycles"], cycles) << at_m;
  }
}

TEST(Reminder, StandsInForAStepThatWouldLeadIntoAFault) {
  SiteTrial trial(R"(
      script = [{do = "move", to_m = [6, 0, 0.1], rake_deg = 10},
                {do = "wait", channel = "base.lift_m", min = 0.16, boom = -0.3}]
      [exercise]
      rulebook = "site"
      step = [{text = "Lock.", controls = ["lock"], until = {channel = "hydraulics.unlocked", max = 0}}])");
  trial.play();
  const auto shown = static_cast<std::size_t>(trial["exercise.reminder"]);
  ASSERT_GT(shown, 0);
  EXPECT_THAT(trial.simulation().scenario().exercise->reminders.at(shown - 1).shown.text,
              HasSubstr("Raise the boom a little"));
  while (trial["exercise.reminder"] > 0 && trial.time_s() < 30) trial.pull({.boom = 0.2}, step_s);
  trial.hold({.unlocked = false}, 1.5);
  EXPECT_EQ(trial.simulation().assessment()->score, 100);
}

TEST(Visitor, ComesFromInFrontAndKeepsClearOfAMachineThatStandsStill) {
  for (const char* tip_m : {"[6.5, 0, 1]", "[8.5, 0, 0.3]", "[4, 0, 0.5]"}) {
    for (const double swing_s : {0.0, 0.9}) {
      SiteTrial trial(std::string("script = [{do = 'move', rake_deg = 0, to_m = ") + tip_m + "}]");
      trial.play();
      trial.simulation().step({.events = {{0, "worker", ""}}});
      const Vec3 from_m = trial.simulation().frame().workers.at(0).translation();
      EXPECT_NEAR(degrees(bearing_rad(from_m.head<2>())), 20, 18) << "left of the boom";
      trial.pull({.swing = 1}, swing_s);
      double nearest_m = 20;
      trial.pull({}, 25, [&] { nearest_m = std::min(nearest_m, trial["clearance.worker_m"]); });
      EXPECT_GT(nearest_m, 1) << tip_m << " after " << swing_s;
      EXPECT_EQ(trial.events("worker-hit"), 0);
    }
  }
}

}  // namespace
}  // namespace berm
