#include <gtest/gtest.h>

#include "tests/experiments/bench.h"
#include "vehicles/kinds/excavator/linkage/functions.h"

namespace berm {
namespace {

/// Holds the levers for a time, and returns the range that a channel covers meanwhile.
std::pair<double, double> hold(Simulation& run, const PerFunction<double>& levers, double time_s,
                               std::string_view channel = "time_s") {
  std::pair range(std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest());
  for (Step step = 0; step < steps(time_s); ++step) {
    run.step({.controls = {.levers = levers_at(levers)}});
    range = {std::min(range.first, run.channel(channel)),
             std::max(range.second, run.channel(channel))};
  }
  return range;
}

void curl_up(Simulation& run) {
  hold(run, {.boom = 0.6}, 1);
  hold(run, {.bucket = 1}, 3);
}

void lower_until_it_bears(Simulation& run, double force_n) {
  while (run.channel("bucket.force_z_n") < force_n && run.now() < steps(30)) {
    hold(run, {.boom = -0.4}, step_s);
  }
  ASSERT_GE(run.channel("bucket.force_z_n"), force_n);
}

TEST(Bucket, ItsBackBearsOnTheBankAndDoesNotDig) {
  Simulation run(laboratory("one-pass", {}));
  curl_up(run);
  lower_until_it_bears(run, 40'000);
  hold(run, {.stick = -0.5}, 1.5);
  hold(run, {.swing = 0.6}, 1.5);
  EXPECT_EQ(run.channel("soil.cut_kg"), 0);
  EXPECT_EQ(run.channel("grains.count"), 0);
}

TEST(Bucket, ItsSideSweepsAHeapAway) {
  Scenario scenario = laboratory("one-pass", {});
  const Vec2 heap_m(5.4, 1.9);
  scenario.world.heaps = {{0, heap_m, 0.4}};
  scenario.world.probes = {{"heap", heap_m, 1}};
  Simulation run(scenario);
  const double top_m = run.channel("heap.z_m");
  curl_up(run);
  lower_until_it_bears(run, 1000);
  hold(run, {.swing = 0.5}, 5);
  EXPECT_GT(run.channel("swing.angle_deg"), 25);
  EXPECT_LT(run.channel("heap.z_m"), top_m / 2);
  EXPECT_EQ(run.channel("soil.cut_kg"), 0);
  EXPECT_EQ(run.channel("soil.lost_kg"), 0);
}

TEST(Bucket, PressesTrappedGrainsIntoTheGroundAndIsNotThrown) {
  Scenario scenario = laboratory("one-pass", {});
  // Grains keep arriving under the bucket as it comes down.
  scenario.world.pours = {{.at_m = {7, 0, 0.15}, .radius_m = 0.6, .rate_kg_s = 60, .mass_kg = 600}};
  Simulation run(scenario);
  curl_up(run);
  lower_until_it_bears(run, 5000);
  ASSERT_GT(run.channel("grains.count"), 0);
  double lowest_m = run.channel("tip.z_m");
  for (Step step = 0; step < steps(1.5); ++step) {
    hold(run, {.boom = -0.4}, step_s);
    lowest_m = std::min(lowest_m, run.channel("tip.z_m"));
    ASSERT_LT(run.channel("tip.z_m") - lowest_m, 0.1);
  }
  EXPECT_GT(run.channel("bucket.force_z_n"), 30'000);
  EXPECT_EQ(run.channel("soil.lost_kg"), 0);
}

TEST(Bucket, DoesNotChatterWhenStalled) {
  Simulation run(laboratory("one-pass", {"site.layer.0.soil=hard-clay"}));
  while (run.channel("tip.z_m") > -0.3) run.step(run.scripted().value());
  hold(run, {.boom = -0.3, .stick = 1}, 1);
  hold(run, {.stick = 1}, 3);
  const double tip_m = run.channel("tip.x_m");
  const auto [least_n, most_n] = hold(run, {.stick = 1}, 1, "bucket.force_x_n");
  ASSERT_NEAR(run.channel("tip.x_m"), tip_m, 0.01);
  EXPECT_GT(least_n, 50'000);
  EXPECT_LT(most_n - least_n, 0.05 * most_n);
}

TEST(Bucket, ItsLoadSleepsWhenStillAndWakesToSpillWhenTipped) {
  Simulation run(laboratory("one-pass", {"site.grain_m=0.1"}));
  while (run.channel("bucket.fill") < 0.5 || run.channel("swing.angle_deg") < 30)
    run.step(run.scripted().value());
  hold(run, {}, 8);
  const double load_kg = run.channel("bucket.load_kg");
  EXPECT_GT(run.channel("grains.count"), 500);
  EXPECT_EQ(run.channel("grains.awake"), 0);
  EXPECT_NEAR(-run.channel("bucket.force_z_n"), load_kg * earth_gravity_m_s2, 0.3 * load_kg);
  hold(run, {.bucket = -0.6}, 5);
  EXPECT_LT(run.channel("bucket.load_kg"), 0.05 * load_kg);
}

}  // namespace
}  // namespace berm
