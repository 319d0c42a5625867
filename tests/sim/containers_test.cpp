#include <gtest/gtest.h>

#include "sim/tools/plating.h"
#include "tests/sim/rig.h"

namespace berm {
namespace {

constexpr double box_floor_m = 3;

WorldSpec pouring_into_the_box(double mass_kg) {
  WorldSpec spec = flat_site();
  spec.pours = {{.soil = 1,
                 .at_m = {0, 0, box_floor_m + 1.2},
                 .radius_m = 0.3,
                 .rate_kg_s = 400,
                 .mass_kg = mass_kg}};
  return spec;
}

TEST(Shell, NoGrainCrossesAWallAt12MetresASecondOrInASuddenStop) {
  for (const Vec3& way : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0.6, 0, 0.8)}) {
    World world(pouring_into_the_box(500));
    Carriage carriage(world, {0, 0, box_floor_m});
    // A lid all but closes it, so that a grain outside can only have come through a wall.
    ShellShape shape = open_box();
    const Tool& box = world.attach_tool({.shell = shape}, carriage.link());
    carriage.move(2.5);
    shape.profile_m = {{0.75, 0.2}, {0.75, 0.6}, {-0.75, 0.6}, {-0.75, 0.2}};
    world.attach_tool({.shell = shape}, carriage.link());
    const std::size_t count = world.grains().size();
    ASSERT_GT(count, 1000U);

    carriage.move(0.3, 12 * way);
    carriage.move(0.5);
    ASSERT_EQ(world.grains().size(), count);
    const Pose to_box = box.plating().sweep().to.inverse();
    for (std::size_t grain = 0; grain < count; ++grain) {
      ASSERT_TRUE(box.plating().shell().bounds().contains(
          (to_box * world.grains().at_m(grain)).cast<float>()));
    }
  }
}

TEST(Loads, SleepInAnyNumberOfBucketsWhileOtherGrainsMove) {
  WorldSpec spec = pouring_into_the_box(300);
  spec.pours.push_back(spec.pours.front());
  spec.pours.back().at_m.x() = 4;
  spec.pours.push_back({.soil = 1, .at_m = {-8, 0, 1}, .rate_kg_s = 10, .mass_kg = 1000});
  World world(spec);
  Channels channels;
  world.add_channels(channels);
  const auto asleep = [&] {
    std::vector<double> values;
    channels.sample(values);
    return values[*find_channel(channels.names(), "grains.count")] -
           values[*find_channel(channels.names(), "grains.awake")];
  };
  Carriage carriage(world, {0, 0, box_floor_m});
  ShellShape far_box = open_box();
  for (Vec2& point_m : far_box.profile_m) point_m.x() += 4;
  const Tool& near = world.attach_tool({.shell = open_box()}, carriage.link());
  const Tool& far = world.attach_tool({.shell = far_box}, carriage.link());
  const auto count_in = [&](const Tool& tool) {
    double count = 0;
    for (std::size_t grain = 0; grain < world.grains().size(); ++grain) {
      count += tool.holds_up(world.grains().at_m(grain)) ? 1 : 0;
    }
    return count;
  };
  carriage.move(5);
  const double in_each = count_in(near);
  ASSERT_GT(in_each, 500);
  const double in_both = in_each + count_in(far);
  EXPECT_EQ(asleep(), in_both);
  EXPECT_GT(world.grains().size(), in_both);

  // Too gently to wake them, and then sharply.
  for (int step = 1; step <= 240; ++step) carriage.move(step_s, Vec3::UnitY() * step / 300);
  EXPECT_EQ(asleep(), in_both);
  EXPECT_EQ(count_in(near), in_each);
  EXPECT_NEAR(kilograms(far.load_g()), 300, 2);
  carriage.move(step_s);
  EXPECT_EQ(asleep(), 0);
  carriage.move(3);
  EXPECT_EQ(asleep(), in_both);
  EXPECT_EQ(world.lost(), 0);
}

class LoadedBed : public testing::Test {
 protected:
  static constexpr double poured_kg = 2000;

  LoadedBed() { carriage_.move(9); }

  World world_{pouring_into_the_box(poured_kg)};
  Carriage carriage_{world_, {0, 0, box_floor_m}};
  Bed& bed_ = world_.attach_bed(open_box(), Grid::covering({1.5, 1}, 0.1), carriage_.link());
};

TEST_F(LoadedBed, HoldsAHeapAtReposeAndShedsTheRest) {
  // Struck, and a hipped heap at 34 degrees.
  const double struck_m3 = 1.5 * 0.6;
  const double heap_m3 = std::tan(radians(34)) * (1.5 / 4 - 1.0 / 12);
  const double full_kg = (struck_m3 + heap_m3) * dry_sand().loose_density_kg_m3();
  EXPECT_NEAR(kilograms(bed_.load_g()), full_kg, 0.07 * full_kg);
  EXPECT_TRUE(world_.grains().empty());
  EXPECT_NEAR(kilograms(bed_.load_g() + world_.ground().loose_total()), poured_kg, 1);
  EXPECT_EQ(world_.lost(), 0);
}

TEST_F(LoadedBed, KeepsItsLoadAtASteadySpeedAndSpillsInAHardStop) {
  for (int tenth = 1; tenth <= 180; ++tenth) carriage_.move(1.0 / 30, Vec3::UnitX() * tenth / 45);
  carriage_.move(1, {4, 0, 0});
  const Grams cruising = bed_.load_g();
  carriage_.move(0.5, {4, 0, 0});
  EXPECT_EQ(bed_.load_g(), cruising);
  for (int step = 40; step >= 0; --step) carriage_.move(step_s, Vec3::UnitX() * step / 10);
  carriage_.move(2);
  EXPECT_LT(bed_.load_g(), cruising - grams(20));
  EXPECT_EQ(world_.lost(), 0);
}

TEST_F(LoadedBed, SpillsOverItsLowSideWhenTilted) {
  const Grams level = bed_.load_g();
  carriage_.move(2, Vec3::Zero(), {0, radians(25), 0});
  carriage_.move(3);
  EXPECT_LT(bed_.load_g(), level * 8 / 10);
  EXPECT_GT(bed_.load_centre_m().x(), 0.05);
  EXPECT_EQ(world_.lost(), 0);
}

TEST(Bed, LeavesTheLoadOfABucketOverItWhenHauledAway) {
  World world(pouring_into_the_box(200));
  constexpr double over_bed_m = 2;
  Carriage carriage(world, {0, 0, box_floor_m - over_bed_m});
  ShellShape raised = open_box();
  for (Vec2& point_m : raised.profile_m) point_m.y() += over_bed_m;
  const Tool& bucket = world.attach_tool({.shell = raised}, carriage.link());
  Bed& bed = world.attach_bed(open_box(), Grid::covering({1.5, 1}, 0.1), carriage.link());
  carriage.move(2);
  ASSERT_GT(bucket.load_g(), grams(190));
  bed.haul_away();
  carriage.move(0.1);
  EXPECT_GT(bucket.load_g(), grams(190));
}

TEST_F(LoadedBed, IsHauledAwayWithTheLedgerBalanced) {
  bed_.haul_away();
  carriage_.move(step_s);
  EXPECT_EQ(bed_.load_g(), 0);
  EXPECT_EQ(world_.lost(), 0);
}

}  // namespace
}  // namespace berm
