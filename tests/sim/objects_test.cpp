#include <gtest/gtest.h>

#include "sim/core/random.h"
#include "tests/sim/rig.h"

namespace berm {
namespace {

constexpr double sand_n_m3 = 1600 * earth_gravity_m_s2;

WorldSpec site_of(const Soil& soil) {
  WorldSpec spec = flat_site();
  spec.site.soils = {soil};
  spec.site.grain_m = 0.12;
  return spec;
}

Soil soft_clay() {
  Soil clay;
  clay.friction_deg = 0;
  clay.tool_friction_deg = 0;
  clay.adhesion_kpa = 0;
  clay.cohesion_kpa = 20;
  return clay;
}

Pipe level_pipe(double length_m, double diameter_m, double depth_m, double mass_kg,
                double heading_deg = 0) {
  const Vec2 half_m = heading_vector(radians(heading_deg)) * length_m / 2;
  return {at_height(-half_m, -depth_m), at_height(half_m, -depth_m), diameter_m, mass_kg};
}

/// Draws the first object by its centre, and returns the mean force over the second half of the
/// way.
double draw_n(World& world, const Vec3& way_m, double time_s) {
  const Object& object = world.objects().front();
  const Step half = steps(time_s / 2);
  double sum_n = 0;
  for (Step step = 0; step < 2 * half; ++step) {
    world.bodies().hold(object.link().body, false);
    const ConstraintId rope = world.bodies().constrain({.link = object.link(),
                                                        .point_m = object.pose().translation(),
                                                        .direction = way_m.normalized(),
                                                        .speed_m_s = way_m.norm() / time_s});
    world.step();
    if (step >= half) sum_n += world.bodies().force_n(rope);
  }
  return sum_n / static_cast<double>(half);
}

double hold_n(const WorldSpec& spec, const Vec3& direction) {
  World world(spec);
  return draw_n(world, 0.01 * direction, 0.4);
}

TEST(BuriedPipe, LiftsWithItsBlockOfSoilAtAnyHeading) {
  constexpr double length_m = 8;
  constexpr double mass_kg = 4000;
  for (const double heading_deg : {0, 37}) {
    for (const auto& [diameter_m, depth_m] : {std::pair(0.3, 0.6), {0.6, 1.0}}) {
      const double over_m2 = diameter_m * (depth_m - pi / 8 * diameter_m);
      const auto lift_n_m = [&, d = diameter_m, z = depth_m](const Soil& soil) {
        WorldSpec spec = site_of(soil);
        spec.pipes = {level_pipe(length_m, d, z, mass_kg, heading_deg)};
        return (hold_n(spec, Vec3::UnitZ()) - mass_kg * earth_gravity_m_s2) / (length_m + d);
      };
      // For each metre of an endless pipe; its ends add a little.
      const double sand_n_m = sand_n_m3 * (over_m2 + square(depth_m) * std::tan(radians(36)));
      const double clay_n_m = 2020 * earth_gravity_m_s2 * over_m2 + 2 * 20e3 * depth_m;
      EXPECT_NEAR(lift_n_m(dry_sand()) / sand_n_m, 1.05, 0.1) << diameter_m;
      EXPECT_NEAR(lift_n_m(soft_clay()) / clay_n_m, 1.05, 0.1) << diameter_m;
    }
  }
}

TEST(BuriedPipe, PushesAPassiveWedgeSideways) {
  WorldSpec spec = site_of(dry_sand());
  spec.pipes = {level_pipe(8, 0.4, 0.6, 4000, 20)};
  const double rankine_n = sand_n_m3 * square(0.8) / 2 * square(std::tan(radians(63))) * 8.4;
  const double share = hold_n(spec, at_height(heading_vector(radians(110)), 0)) / rankine_n;
  EXPECT_GT(share, 1);  // Friction on its skin, and its ends, add to it.
  EXPECT_LT(share, 1.6);
}

TEST(BuriedPipe, HoldsNoMoreForBeingLongerThanItCanBear) {
  const auto lift_n = [](double length_m) {
    WorldSpec spec = site_of(Soil{});
    spec.pipes = {level_pipe(length_m, 0.1, 0.35, 3 * length_m)};
    return hold_n(spec, Vec3::UnitZ());
  };
  EXPECT_NEAR(lift_n(24) / lift_n(6), 1, 0.1);
}

TEST(BuriedBoulder, IsHeldAlikeAtEveryHeadingAndLessOnceDugRound) {
  WorldSpec spec = site_of(Soil{});
  spec.boulders = {{.at_m = {0, 0, -0.8}, .diameter_m = 1.5}};
  const double east_n = hold_n(spec, Vec3::UnitX());
  EXPECT_GT(east_n, 200e3);  // Twice what the 22 t machine's stick can pull.
  for (const double heading_deg : {45, 110, 200}) {
    EXPECT_NEAR(hold_n(spec, at_height(heading_vector(radians(heading_deg)), 0)) / east_n, 1, 0.25);
  }
  spec.site.soils[0].cohesion_kpa = 15;  // So that the pit stands.
  spec.pits = {{.at_m = {0, 0}, .size_m = {4, 4}, .depth_m = 1.3}};
  EXPECT_LT(hold_n(spec, Vec3::UnitX()), 60e3);
}

TEST(BuriedBoulder, DrawnOutLeavesAHoleOfItsOwnSizeAndLosesNoSoil) {
  WorldSpec spec = site_of(Soil{});
  spec.boulders = {{.at_m = {0, 0, -0.7}, .diameter_m = 0.8}};
  World world(spec);
  draw_n(world, {0, 0, 1.5}, 2);
  EXPECT_GT(world.objects()[0].pose().translation().z(), 0.5);
  EXPECT_EQ(world.lost(), 0);
  const Grams no_soil =
      world.ground().bank_removed() - world.ground().loose_total() - world.grains().mass();
  EXPECT_NEAR(kilograms(no_soil) / (2020 * pi / 6 * std::pow(0.8, 3)), 1, 0.1);
}

TEST(Objects, ComeToRestWithNoMoreEnergyThanTheyHadAndThenCostNothing) {
  for (const Soil& soil : {Soil{}, dry_sand()}) {
    WorldSpec spec = site_of(soil);
    for (std::uint64_t index = 0; index < 16; ++index) {
      const double diameter_m = 0.1 + random_unit(index, 0);
      const std::uint64_t row = index / 4;
      const Vec3 at_m(3.0 * (index % 4), 3.0 * row, random_signed(index, 1) * diameter_m);
      spec.boulders.push_back({at_m, diameter_m});
    }
    spec.pipes = {{{-6, 0, 0.3}, {-3, 1, 0.3}, 0.4, 500}};
    World world(spec);
    const double start_j = world.bodies().energy_j();
    for (Step step = 0; step < steps(6); ++step) {
      world.step();
      ASSERT_LE(world.bodies().energy_j(), start_j + 1);
    }
    EXPECT_EQ(world.bodies().moving().size(), 0U);
    for (std::size_t index = 0; index < spec.boulders.size(); ++index) {
      const auto& [at_m, diameter_m, density] = spec.boulders[index];
      EXPECT_GT(world.objects()[index].pose().translation().z(),
                std::min(at_m.z() - 0.02, diameter_m / 5));
    }
  }
}

TEST(Objects, AsleepFallWhenTheGroundUnderThemIsTakenAway) {
  WorldSpec spec = site_of(soft_clay());
  spec.boulders = {{.at_m = {0, 0, 0.1}, .diameter_m = 0.5}};
  World world(spec);
  for (Step step = 0; step < steps(2); ++step) world.step();
  ASSERT_TRUE(world.bodies().moving().empty());
  for_each_cell(world.site().grid, square_around({0, 0}, 1),
                [&](Cell cell, const Vec2&) { world.ground().cut_to(cell, -1, {}); });
  for (Step step = 0; step < steps(1); ++step) world.step();
  EXPECT_NEAR(world.objects()[0].pose().translation().z(), -0.8, 0.08);
}

}  // namespace
}  // namespace berm
