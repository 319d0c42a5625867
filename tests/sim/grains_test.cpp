#include <gtest/gtest.h>

#include "sim/core/random.h"
#include "sim/grains/grain_solver.h"
#include "tests/sim/rig.h"

namespace berm {
namespace {

constexpr float ball_radius_m = 0.035F;

void add_ball(GrainSet& grains, const Vec3& at_m) {
  const auto id = static_cast<std::uint32_t>(grains.size());
  grains.add(at_m, ball_radius_m, Vec3f::Zero(), {}, {.id = id, .mass_g = 500});
}

void step_once(GrainSolver& solver, GrainSet& grains, const WallFinder& find_walls) {
  solver.step(grains, find_walls, [](std::string_view) {});
}

void no_walls(const GrainSet& /*grains*/, GrainRange /*range*/,
              std::vector<WallContact>& /*walls*/) {}

TEST(GrainSolver, PartsThePairsThatOverlapHoweverFarOtherGrainsHaveStrayed) {
  for (const double spread_m : {1e2, 1e4, 1e12}) {
    GrainSet grains;
    add_ball(grains, {0, 0, 0});
    add_ball(grains, {ball_radius_m, 0, 0});
    for (std::uint64_t stray = 0; stray < 2000; ++stray) {
      add_ball(grains, spread_m * Vec3(random_signed(stray, 0), random_signed(stray, 1),
                                       1 + random_unit(stray, 2)));
    }
    GrainSolver solver(flat_site().site, 1, 0);
    for (int step = 0; step < 20; ++step) step_once(solver, grains, no_walls);
    const auto at_m = [&](std::uint32_t id) {
      return grains.at_m(std::ranges::find(grains.tags, id, &GrainTag::id) - grains.tags.begin());
    };
    EXPECT_GT((at_m(1) - at_m(0)).norm(), 1.98 * ball_radius_m) << spread_m;
  }
}

TEST(GrainSolver, PutsBackGrainsThatAStepMakesNaNOrThrowsAway) {
  for (const float wall_m_s : {std::nanf(""), 1e9F}) {
    GrainSet grains;
    for (int ball = 0; ball < 3; ++ball) add_ball(grains, {0, 0, 1.99 * ball_radius_m * ball});
    GrainSolver solver(flat_site().site, 1);
    Vec3f floor_m_s(0, 0, wall_m_s);
    const auto floor = [&](const GrainSet& set, GrainRange range, std::vector<WallContact>& walls) {
      for (std::uint32_t grain = range.begin; grain < range.end; ++grain) {
        walls.push_back({.grain = grain,
                         .distance_m = set.places[grain].z + ball_radius_m,
                         .velocity_m_s = floor_m_s});
      }
    };
    step_once(solver, grains, floor);
    solver.for_each_wall([](const WallContact& wall) { EXPECT_TRUE(wall.force_n.isZero()); });

    floor_m_s.setZero();
    for (int step = 0; step < 30; ++step) step_once(solver, grains, floor);
    double borne_n = 0;
    solver.for_each_wall([&](const WallContact& wall) { borne_n += wall.force_n.z(); });
    EXPECT_NEAR(borne_n, 1.5 * earth_gravity_m_s2, 0.1) << wall_m_s;
  }
}

/// A bucket of sand, heaped and held in the air.
class CarriedLoad : public testing::Test {
 protected:
  static WorldSpec filling() {
    WorldSpec spec = flat_site();
    spec.pours = {
        {.soil = 1, .at_m = {0, 0, 4}, .radius_m = 0.45, .rate_kg_s = 1200, .mass_kg = 1400}};
    return spec;
  }

  CarriedLoad() {
    carriage_.move(3);
    // A change of pace keeps the load from sleeping whole.
    carriage_.move(1.0 / steps_per_second, {0.05, 0, 0});
    carriage_.move(0.15, {0.05, 0, 0});
  }

  [[nodiscard]] double share_hidden() const {
    const GrainSet& grains = world_.grains();
    return static_cast<double>(std::ranges::count(grains.speeds, hidden, &Record::w)) /
           static_cast<double>(grains.size());
  }

  World world_{filling()};
  Carriage carriage_{world_, {0, 0, 3}};
  const Tool& bucket_ = world_.attach_tool({.shell = open_box()}, carriage_.link());
};

TEST_F(CarriedLoad, SleepsAtTheBottomAndStillWeighsOnTheBucket) {
  EXPECT_GT(share_hidden(), 0.2);
  const double load_kg = kilograms(bucket_.load_g());
  EXPECT_GT(load_kg, 1200);
  carriage_.move(0.5, {0.05, 0, 0});
  EXPECT_NEAR(-bucket_.soil_force_n().z(), load_kg * earth_gravity_m_s2,
              0.01 * load_kg * earth_gravity_m_s2);
}

TEST_F(CarriedLoad, WakesAndPoursOutAsTheBucketTips) {
  carriage_.move(2, Vec3::Zero(), {0, radians(75), 0});
  carriage_.move(1);
  EXPECT_EQ(bucket_.load_g(), 0);
  EXPECT_EQ(std::ranges::count_if(world_.grains().speeds,
                                  [](const Record& speed) { return speed.w <= pinned; }),
            0);
  EXPECT_EQ(world_.lost(), 0);
}

TEST_F(CarriedLoad, IsLeftBehindByABucketThatDropsFasterThanItFalls) {
  carriage_.move(0.1, {0, 0, -8});
  EXPECT_EQ(share_hidden(), 0);
  const GrainSet& grains = world_.grains();
  double mean_m_s = 0;
  for (const Record& speed : grains.speeds)
    mean_m_s += speed.z / static_cast<double>(grains.size());
  EXPECT_GT(mean_m_s, -3);  // Free fall gives 1 m/s, and the walls drag some down.
}

}  // namespace
}  // namespace berm
