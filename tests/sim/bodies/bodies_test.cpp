#include "sim/bodies/bodies.h"

#include <gtest/gtest.h>

#include <array>

#include "sim/bodies/impulses.h"
#include "sim/core/random.h"
#include "sim/core/units.h"

namespace berm {
namespace {

constexpr double g = earth_gravity_m_s2;

/// A heavy base with an arm of two links, folded out of line.
Link add_arm(Bodies& bodies, double tip_kg = 50) {
  const std::array hinges{
      Hinge{-1, {0.2, 0, 1}, Vec3::UnitZ(), {200, {1, 0, 0}, {5, 40, 40}}, 0.4},
      Hinge{0, {2, 0, 0}, -Vec3::UnitY(), {tip_kg, {1, 0, 0.1}, {2, 10, 10}}, -0.7}};
  return bodies.add({1000, {0.1, 0, 0.3}, {500, 600, 700}},
                    Pose(Eigen::AngleAxisd(0.5, Vec3(1, 2, 3).normalized())), hinges);
}

void work_arm(Bodies& bodies, Link base) {
  bodies.constrain_hinge({.link = {base.body, 0}, .speed_m_s = 1, .min_n = -900, .max_n = 900});
  bodies.constrain_hinge({.link = {base.body, 1}, .speed_m_s = 0.5, .min_n = -300, .max_n = 300});
}

TEST(Bodies, ABlockSlidesAsFarAsFrictionAllows) {
  Bodies bodies(g);
  const Link block = bodies.add({.mass_kg = 100}, Pose::Identity());
  bodies.push(block, {100 * 3 / step_s, 0, 100 * g}, Vec3::Zero());
  bodies.step();
  ConstraintId support = 0;
  for (int step = 0; step < 120; ++step) {
    const Vec3 at_m = bodies.motion(block).pose.translation();
    support = bodies.constrain({.link = block, .point_m = at_m});
    bodies.constrain(
        {.link = block, .point_m = at_m, .direction = Vec3::UnitX(), .min_n = -300, .max_n = 300});
    bodies.step();
  }
  EXPECT_NEAR(bodies.motion(block).pose.translation().x(), square(3.0) / (2 * 3), 0.03);
  EXPECT_NEAR(bodies.motion(block).velocity_m_s.norm(), 0, 1e-5);
  EXPECT_NEAR(bodies.force_n(support), 100 * g, 0.01);
}

TEST(Bodies, AConstraintGivesAPointOfALinkItsSpeed) {
  Bodies bodies(g);
  const Link tip{add_arm(bodies).body, 1};
  const Vec3 local_m(2, 0.3, 0);
  const Vec3 before_m = bodies.motion(tip).pose * local_m;
  const Vec3 direction = Vec3(1, -1, 2).normalized();
  bodies.constrain({.link = tip, .point_m = before_m, .direction = direction, .speed_m_s = 0.1});
  bodies.step();
  const Vec3 after_m = bodies.motion(tip).pose * local_m;
  EXPECT_NEAR((after_m - before_m).dot(direction) / step_s, 0.1, 1e-3);
  EXPECT_NEAR(bodies.motion(tip).velocity_at(after_m).dot(direction), 0.1, 1e-3);
}

TEST(Bodies, ACarriedMassActsAsPartOfItsLink) {
  Bodies heavy(g);
  Bodies laden(g);
  const Link base = add_arm(heavy, 550);
  add_arm(laden, 50);
  const Link tip{base.body, 1};
  for (int step = 0; step < 90; ++step) {
    laden.carry(tip, 500, laden.motion(tip).pose * Vec3(1, 0, 0.1));
    for (Bodies* bodies : {&heavy, &laden}) {
      work_arm(*bodies, base);
      bodies->step();
    }
  }
  EXPECT_GT(heavy.angle_rad({base.body, 0}), 1);
  EXPECT_TRUE(laden.motion(tip).pose.isApprox(heavy.motion(tip).pose, 1e-6));
}

TEST(Bodies, AHeldBodyIsGroundAndAFreeOneTakesTheReaction) {
  for (const bool held : {true, false}) {
    Bodies bodies(0);
    const Link a = bodies.add({.mass_kg = 10}, Pose::Identity());
    const Link b = bodies.add({.mass_kg = 30}, Pose::Identity());
    bodies.hold(b.body, held);
    bodies.constrain({.link = a, .against = b, .speed_m_s = 4});
    bodies.step();
    EXPECT_NEAR(bodies.motion(a).velocity_m_s.z(), held ? 4 : 3, 1e-3);
    EXPECT_NEAR(bodies.motion(b).velocity_m_s.z(), held ? 0 : -1, 1e-3);
    EXPECT_NEAR(bodies.energy_j(), held ? 80 : 60, 0.01);
  }
}

TEST(Bodies, ASlenderBodySpinningInTheAirGainsNoEnergy) {
  const Vec3 moments_kg_m2(4.5, 270, 270);
  const Vec3 spin_rad_s(20, 0.2, 0);
  Bodies bodies(0);
  const Link pipe = bodies.add({.mass_kg = 200, .moments_kg_m2 = moments_kg_m2}, Pose::Identity());
  bodies.push(pipe, Vec3::Zero(), Vec3::Zero(), moments_kg_m2.cwiseProduct(spin_rad_s) / step_s);
  for (int step = 0; step < 2 * steps_per_second; ++step) bodies.step();
  EXPECT_NEAR(bodies.energy_j(), moments_kg_m2.dot(spin_rad_s.cwiseAbs2()) / 2, 0.01);
}

TEST(Bodies, ARestoredRunContinuesBitForBit) {
  const auto run = [](Bodies& bodies) {
    for (int step = 0; step < 50; ++step) {
      work_arm(bodies, {});
      bodies.step();
    }
  };
  Bodies first(g);
  Bodies second(g);
  add_arm(first);
  add_arm(second);
  run(first);
  std::vector<double> saved;
  auto write = [&](const std::vector<double>& state) { saved = state; };
  auto read = [&](std::vector<double>& state) { state = saved; };
  first.save(write);
  second.load(read);
  run(first);
  run(second);
  EXPECT_EQ(first.motion({0, 1}).pose.matrix(), second.motion({0, 1}).pose.matrix());
}

TEST(Impulses, BalanceTheChangeOfSpeedInRandomStiffProblems) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    std::uint64_t counter = 0;
    const auto any = [&] { return random_signed(seed, counter++); };
    const int count = 1 + static_cast<int>(seed % 80);
    const auto list = [&] { return Eigen::ArrayXd::NullaryExpr(count, any).eval(); };
    const ImpulseProblem problem{.directions = Eigen::MatrixXd::NullaryExpr(12, count, any),
                                 .shortfall = list(),
                                 .softness = Eigen::pow(10.0, 2 * list() - 3),
                                 .lower = list().min(0),
                                 .upper = list().abs(),
                                 .guess = list()};
    const ImpulseSolution solution = solve_impulses(problem);
    EXPECT_LT((problem.directions * solution.impulses.matrix() - solution.speed_changes).norm(),
              1e-4)
        << "seed " << seed;
  }
}

TEST(Bodies, AConstraintBearsTheWholeOfAHardPushOnALightBody) {
  Bodies bodies(0);
  const Link light = bodies.add({.mass_kg = 1}, Pose::Identity());
  bodies.push(light, {0, 0, -1e5}, Vec3::Zero());
  const ConstraintId prop = bodies.constrain({.link = light, .guess_n = 1e5});
  bodies.step();
  EXPECT_NEAR(bodies.force_n(prop), 1e5, 10);
}

}  // namespace
}  // namespace berm
