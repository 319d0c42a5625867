#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "sim/core/random.h"
#include "sim/grains/kernels.h"
#include "tests/sim/rig.h"

namespace berm {
namespace {

/// Several slabs of grains, sticky and not, against ground and steel.
std::vector<Record> places_after_a_second(int threads) {
  WorldSpec spec = flat_site();
  spec.threads = threads;
  spec.columns = {{.soil = 1, .at_m = {0, 0}, .radius_m = 0.8, .height_m = 0.8}};
  spec.blades = {{.edge_m = {-1.6, 0, -0.2}, .velocity_m_s = {1, 0.1, 0}}};
  World world(spec);
  for (int step = 0; step < 40; ++step) world.step();
  return world.grains().places;
}

bool same_bits(const std::vector<Record>& a, const std::vector<Record>& b) {
  return std::ranges::equal(std::as_bytes(std::span(a)), std::as_bytes(std::span(b)));
}

TEST(Grains, HaveTheSameBitsAtEveryVectorWidthAndThreadCount) {
  const std::vector<Record> expected = places_after_a_second(1);
  ASSERT_GT(expected.size(), 5000U);
  for (const int threads : {2, 5}) {
    EXPECT_TRUE(same_bits(places_after_a_second(threads), expected)) << threads << " threads";
  }
  std::set<decltype(GrainKernels::solve_pairs)> kernels;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    if (target == HWY_SSSE3) continue;  // Not compiled.
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_TRUE(kernels.insert(grain_kernels().solve_pairs).second) << hwy::TargetName(target);
    EXPECT_TRUE(same_bits(places_after_a_second(1), expected)) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Grains, FallFreely) {
  WorldSpec spec = flat_site();
  spec.pours = {{.soil = 1, .at_m = {0, 0, 20}, .radius_m = 5, .rate_kg_s = 600, .mass_kg = 10}};
  World world(spec);
  for (int step = 0; step <= steps_per_second; ++step) world.step();
  ASSERT_FALSE(world.grains().empty());
  for (const Record& speed : world.grains().speeds) EXPECT_NEAR(speed.z, -earth_gravity_m_s2, 0.2);
}

TEST(Strata, AreCutInTurnAndTheSpoilKeepsTheirMix) {
  WorldSpec spec = flat_site();
  spec.site.strata = {{1, 0.1}, {0, 0}};
  spec.blades = {{.edge_m = {0, 0, -0.3}, .velocity_m_s = {1, 0, 0}}};
  World world(spec);
  for (int step = 0; step < 90; ++step) world.step();
  Mix expected;
  Mix found;
  for_each_cell(world.site().grid, square_around({0, 0}, 5), [&](Cell cell, const Vec2&) {
    const double depth_m = -world.ground().bank_z(cell) - world.ground().pressed_m(cell);
    expected.by_soil[1] += grams(std::min(depth_m, 0.1) * 0.01 * 1600);
    expected.by_soil[0] += grams(std::max(depth_m - 0.1, 0.0) * 0.01 * 2020);
    found += world.ground().loose(cell);
  });
  for (const GrainTag& tag : world.grains().tags) found.by_soil[tag.soil] += tag.mass_g;
  for (const int soil : {0, 1}) {
    EXPECT_GT(expected.by_soil[soil], 300'000);
    EXPECT_NEAR(found.by_soil[soil], expected.by_soil[soil], 1000);  // Less than one grain waits.
  }
}

TEST(Ground, KeepsEveryGramThroughRandomWork) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Site site = flat_site().site;
    site.strata = {{1, 0.3 * random_unit(seed, 0)}, {0, 0}};
    site.grid = Grid::covering({4, 4}, 0.05 + 0.1 * random_unit(seed, 1));
    Ground ground(site);
    Slump slump(site);
    Mix carried;
    for (std::uint64_t act = 0; act < 300; ++act) {
      const std::uint64_t luck = random_bits(seed, act);
      const Cell cell = site.grid.cell_at(Vec2(random_signed(luck, 0), random_signed(luck, 1)) / 2);
      const double z_m = ground.height(cell) - 0.2 * random_unit(luck, 2);
      if (act % 3 == 0) {
        carried += ground.cut_to(cell, z_m, {}).soil;
        ASSERT_NEAR(ground.height(cell), z_m, 0.001);
      } else if (act % 3 == 1) {
        ground.add_loose(cell, carried.split_off(random_unit(luck, 3)));
      } else {
        ground.tamp(cell, z_m, {});
      }
      slump.step(ground, {});
      ASSERT_EQ(ground.bank_removed(), ground.loose_total() + carried.total());
    }
  }
}

TEST(Ground, LooseSoilTampsDownToItsBankVolumeAndNoFurther) {
  Ground ground(flat_site().site);
  ground.add_loose({5, 5}, Mix::of(0, grams(2020 * 0.01)));
  EXPECT_NEAR(ground.height({5, 5}), 1.26, 1e-4);
  ground.tamp({5, 5}, 0, {});
  EXPECT_NEAR(ground.height({5, 5}), 1, 1e-4);
}

TEST(Ground, AFrameKeepsItsTilesWhileTheGroundChanges) {
  Ground ground(flat_site().site);
  ground.cut_to({0, 0}, -1, {});
  ground.cut_to({100, 0}, -1, {});
  const Surface before = ground.surface();
  ground.cut_to({0, 0}, -2, {});
  const Surface after = ground.surface();
  ASSERT_EQ(after.size(), 2U);
  EXPECT_NEAR(before.at(0)->z_m[0], -1, 1e-4);
  EXPECT_NEAR(after.at(0)->z_m[0], -2, 1e-4);
  EXPECT_EQ(before.rbegin()->second, after.rbegin()->second);
}

TEST(Bank, ASurveyedCliffStandsUntilItIsDisturbed) {
  WorldSpec spec = flat_site();
  spec.site.strata = {{1, 0}};
  spec.site.relief = std::make_shared<Relief>(Relief{.columns = 2, .z_m = {0, 1.5}});
  const auto removed_in_a_second = [&] {
    World world(spec);
    for (int step = 0; step < steps_per_second; ++step) world.step();
    return world.ground().loose_total() + world.grains().mass();
  };
  EXPECT_EQ(removed_in_a_second(), 0);
  spec.pits = {{.at_m = {0, 0}, .size_m = {0.3, 0.3}, .depth_m = 0.1}};
  EXPECT_GT(removed_in_a_second(), grams(100));
}

TEST(Boulder, DeepInLoamItStopsAnEdgeAndTheToolFeelsIt) {
  WorldSpec spec = flat_site();
  spec.boulders = {{.at_m = {0, 0, -0.9}, .diameter_m = 1.2}};
  World world(spec);
  // A heavy blade slides at the boulder's flank, held level and driven by 200 kN.
  const Link blade = world.bodies().add({.mass_kg = 5000, .moments_kg_m2 = Vec3::Constant(1e12)},
                                        Pose(Eigen::Translation3d(1.5, 0, -0.55)));
  const ShellShape plate{.profile_m = {{0, 0}, {0.2, 0.7}}, .width_m = 0.3, .side_plates = false};
  world.attach_tool({.shell = plate}, blade);
  world.attach_solids("", plate_solids("blade", blade, plate));
  const auto edge_m = [&] { return Vec3(world.bodies().motion(blade).pose.translation()); };
  for (int step = 0; step < 3 * steps_per_second; ++step) {
    const Vec3 at_m = edge_m();
    world.bodies().constrain({.link = blade,
                              .point_m = at_m,
                              .direction = -Vec3::UnitX(),
                              .speed_m_s = 0.6,
                              .min_n = -2e5,
                              .max_n = 2e5});
    for (const int axis : {1, 2}) {
      world.bodies().constrain(
          {.link = blade, .point_m = at_m, .direction = Vec3::Unit(axis), .min_n = -1e7});
    }
    world.step();
  }
  EXPECT_LT(edge_m().x(), 0.8);
  EXPECT_GT(edge_m().x(), 0);
  EXPECT_LT((world.objects()[0].pose().translation() - Vec3(0, 0, -0.9)).norm(), 1e-3);
  EXPECT_NEAR(world.tools()[0].soil_force_n().x(), 2e5, 2e3);
  EXPECT_EQ(world.lost(), 0);
}

}  // namespace
}  // namespace berm
