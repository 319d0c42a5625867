#include <gtest/gtest.h>

#include "render/places/layouts.h"
#include "render/props/body_language.h"
#include "sim/core/units.h"
#include "tests/render/pictures/studio.h"

namespace berm {
namespace {

/// Over a level square of 0.4 m, or an upright one across x.
Vec3 mean_light_at(const Shot& shot, const Vec3& at_m, const Vec3& spread_m = {0.2, 0.2, 0}) {
  Vec3 sum = Vec3::Zero();
  constexpr int samples = 30;
  for (int sample = 0; sample < samples; ++sample) {
    const Vec3 offset{random_signed(sample, 0), random_signed(sample, 1), random_signed(sample, 2)};
    sum += light_of(shot.colour_at(at_m + offset.cwiseProduct(spread_m)));
  }
  return sum / samples;
}

TEST(Places, TurfAndAnOrthophotoGoWhereTheGroundIsCutTrackedOrCovered) {
  const auto simulation = simulation_of(R"(format = 1
    site = {size_m = [30, 30], world = "earth", time_of_day = "noon"}
    machine = {model = "excavator-5t", at_m = [-3, -3], heading_deg = 180}
    script = [{do = "levers", left_track = 1, right_track = 1, for_s = 6}]
    pit = [{at_m = [0, 3], size_m = [8, 2], depth_m = 0.8}]
    heap = [{soil = "loam", at_m = [3, -3], volume_m3 = 1}])");
  run_until(*simulation, [] { return false; });
  Scene scene = simulation->scene();
  // Over the north-east quarter, which is its bottom right pixel.
  scene.site.picture = std::make_shared<Orthophoto>(
      Orthophoto{2,
                 2,
                 {0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 255},
                 {-4, 20},
                 {8, 0},
                 {0, -20}});
  Studio studio(scene);
  const Shot shot = studio.shoot(simulation->frame(), Camera::looking({0, -9, 11}, {0, 0, 0}, 50));

  const auto is_green = [&](const Vec3& at_m, double spread_m = 0.2) {
    const Vec3 light = mean_light_at(shot, at_m, {0.2, spread_m, 0});
    return light.y() > light.x() && light.y() > light.z();
  };
  EXPECT_TRUE(is_green({0, -2, 0}));
  EXPECT_FALSE(is_green({-3, 3.5, -0.8})) << "cut";
  EXPECT_FALSE(is_green({3, -3, 0.6})) << "covered";
  EXPECT_FALSE(is_green({-2.8, -3.8, 0}, 0.05)) << "tracked";
  EXPECT_TRUE(is_green({-2.8, -3, 0})) << "between the tracks";

  const auto wall_light = [&](double z_m) {
    return mean_light_at(shot, {-2, 4, z_m}, {1, 0, 0.03}).sum();
  };
  EXPECT_LT(wall_light(-0.15), 0.75 * wall_light(-0.5)) << "topsoil";

  const auto is_blue = [&](const Vec3& at_m) {
    const Vec3 light = mean_light_at(shot, at_m);
    return light.z() > 2 * light.y();
  };
  EXPECT_TRUE(is_blue({3, 1, 0}));
  EXPECT_FALSE(is_blue({-3, 1, 0}));
  EXPECT_FALSE(is_blue({3, -1, 0}));
  EXPECT_FALSE(is_blue({3, 3.5, -0.8}));
}

TEST(Places, AStreetIsMarkedAndItsWindowsAndLampsAreLitAtNight) {
  const auto simulation = simulation_of(R"(format = 1
    site = {size_m = [60, 14], world = "earth", scenery = "street", time_of_day = "night"})");
  Studio studio(simulation->scene());
  const Shot road = studio.shoot(simulation->frame(), Camera::looking({12, -1, 4}, {12, 0, 0}, 60));
  EXPECT_GT(mean_light_at(road, {12, 0, 0}, {0.5, 0.02, 0}).sum(),
            3 * mean_light_at(road, {12, 1, 0}).sum());

  const Shot wide = studio.shoot(simulation->frame(), Camera::looking({5, -1, 30}, {5, 0, 0}, 60));
  EXPECT_GT(mean_light_at(wide, {13, 5.5, 0.12}).sum(),
            2 * mean_light_at(wide, {-4, 5.5, 0.12}).sum());

  const Shot fronts =
      studio.shoot(simulation->frame(), Camera::looking({0, -6, 4}, {0, 14, 4}, 40));
  const auto upper_half = std::span(fronts.picture.pixels).first(fronts.picture.pixels.size() / 2);
  const auto is_warm_light = [](const Rgb& colour) {
    return colour[0] > 160 && colour[0] > colour[2] + 15;
  };
  EXPECT_GT(std::ranges::count_if(upper_half, is_warm_light), 200);
}

TEST(Places, NoBuildingOrRockIsWithinAMachinesReachOfTheSite) {
  constexpr double reach_m = 10;
  constexpr double garden_hedge_m = 1.6;
  for (const auto& [scenery, add] :
       {std::pair{Scenery::outpost, &add_outpost}, std::pair{Scenery::fields, &add_countryside},
        std::pair{Scenery::street, &add_suburb}}) {
    for (const Vec2& size_m : {Vec2(10, 10), Vec2(300, 14), Vec2(80, 200)}) {
      Site site = plain_scene().site;
      site.grid = Grid::covering(size_m, 0.5);
      site.scenery = scenery;
      SceneryModel model(site, Quality::low);
      add(model, reach_m);
      double nearest_m = Landscape::reach_m;
      for (const auto& [place, lot] : model.lots()) {
        for (const SceneryVertex& vertex : lot.built.vertices) {
          const Vec2 at_m = vertex.at_m.head<2>().cast<double>();
          const bool is_in_street =
              std::abs(at_m.y()) < size_m.y() / 2 || vertex.at_m.z() < garden_hedge_m;
          if (scenery == Scenery::street && is_in_street) continue;
          nearest_m = std::min(nearest_m, model.outside_m(at_m));
        }
      }
      EXPECT_GT(nearest_m, reach_m) << static_cast<int>(scenery) << " at " << size_m.transpose();
      EXPECT_LT(nearest_m, 200);
    }
  }
}

TEST(People, RaiseAHandToStopAMachineThatIsNear) {
  const auto simulation = simulation_of(R"(format = 1
    site = {size_m = [40, 40], scenery = "desert"}
    machine.model = "excavator-22t")");
  Studio studio(simulation->scene());
  // Looking away from the machine, with nothing but sky above the head.
  const auto pixels_above_head = [&](double y_m) {
    Frame frame = simulation->frame();
    const Camera camera = Camera::looking({-2, y_m - 0.8, 1.8}, {-2, y_m, 1.8}, 70);
    const Shot empty = studio.shoot(frame, camera);
    frame.workers = {Eigen::Translation3d(-2, y_m, 0) * rotation_3d(-pi / 2, Vec3::UnitZ())};
    frame.feet = {{frame.workers[0] * Eigen::Translation3d(0, 0.1, 0),
                   frame.workers[0] * Eigen::Translation3d(0, -0.1, 0)}};
    const Shot with = studio.shoot(frame, camera);
    std::array<int, 2> left_and_right{};
    for (int row = 0; row < with.picture.size.height / 2 - 15; ++row) {
      for (int column = 0; column < with.picture.size.width; ++column) {
        left_and_right.at(2 * column / with.picture.size.width) +=
            colour_difference(light_of(with.picture.at(column, row)),
                              light_of(empty.picture.at(column, row))) > 10;
      }
    }
    return std::array{left_and_right[0] > 200, left_and_right[1] > 200};
  };
  EXPECT_EQ(pixels_above_head(9), (std::array{false, false}));
  EXPECT_EQ(pixels_above_head(3.8), (std::array{true, false}));
  EXPECT_EQ(pixels_above_head(2.4), (std::array{true, true}));
}

TEST(People, WalkWithOneFootAlwaysStillOnTheGroundAndThenStand) {
  const auto simulation = simulation_of(R"(format = 1
    machine.model = "excavator-22t"
    exercise.goal = {channel = "time_s", min = 100})");
  simulation->step({.events = {{0, "worker", ""}}});
  std::optional<Feet> before;
  int standing = 0;
  double longest_step_m = 0;
  for (Frame frame = simulation->frame(); !frame.workers.empty(); frame = simulation->frame()) {
    const Feet& feet = frame.feet.at(0);
    const Pose from_site = frame.workers[0].inverse();
    const BodyPosture posture = posture_in({Feet{from_site * feet.left, from_site * feet.right}});
    for (const PlacedSegment& placed : segments_of(posture)) {
      if (placed.segment != Segment::shin) continue;
      const Vec3 ankle_m = placed.place * Vec3(0, 0, -shin_m);
      const auto gap_m = [&](const Pose& boot) {
        return (boot * Vec3(0, 0, ankle_z_m) - ankle_m).norm();
      };
      ASSERT_LT(std::min(gap_m(posture.boots[0]), gap_m(posture.boots[1])), 0.01);
    }
    ASSERT_GT(posture.pelvis.translation().z(), 0.8) << "at step " << frame.step;
    if (before) {
      const auto is_planted = [](const Pose& now, const Pose& was) {
        return now.isApprox(was) && std::abs(now.translation().z()) < 1e-3;
      };
      const int planted =
          is_planted(feet.left, before->left) + is_planted(feet.right, before->right);
      ASSERT_GE(planted, 1) << "at step " << frame.step;
      standing += planted - 1;
    }
    longest_step_m =
        std::max(longest_step_m, (feet.left.translation() - feet.right.translation()).norm());
    before = feet;
    simulation->step({});
  }
  EXPECT_GT(seconds(standing), 3);
  // People take steps of about 0.65 m at 1.2 m/s.
  EXPECT_NEAR(longest_step_m, 0.68, 0.12);
}

}  // namespace
}  // namespace berm
