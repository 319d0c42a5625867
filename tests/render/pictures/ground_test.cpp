#include <gtest/gtest.h>

#include "render/cameras/cameras.h"
#include "tests/render/pictures/studio.h"
#include "training/runs/open.h"

namespace berm {
namespace {

/// A pit 2 m deep whose walls run across the grid.
Frame skewed_pit() {
  return simulation_of(R"(format = 1
    site.size_m = [40, 40]
    pit = [{at_m = [0, 0], size_m = [8, 3], depth_m = 1.7, heading_deg = 20}])")
      ->frame();
}

Vec3 in_pit(double along_m, double across_m, double z_m) {
  return Eigen::AngleAxisd(radians(20), Vec3::UnitZ()) * Vec3(along_m, across_m, z_m);
}

/// The mean along a line, in linear light.
Vec3 light_along(const Shot& shot, const Vec3& from_m, const Vec3& to_m) {
  constexpr int count = 60;
  Vec3 sum = Vec3::Zero();
  for (int i = 0; i < count; ++i)
    sum += light_of(shot.colour_at(from_m + (to_m - from_m) * i / count));
  return sum / count;
}

TEST(Ground, AWallAcrossTheGridIsEvenAndShowsItsStrata) {
  Scene scene = plain_scene();
  // Nearly along the wall, where any step would throw a shadow.
  scene.sky.to_sun = in_pit(0.6, -0.45, 0.66).normalized();
  Studio studio(scene);
  const Shot shot =
      studio.shoot(skewed_pit(), Camera::looking(in_pit(0, -3, 2.6), in_pit(0, 1.5, -0.8), 40));
  const auto stratum = [&](double depth_m) {
    return light_along(shot, in_pit(-1.5, 1.5, -depth_m), in_pit(1.5, 1.5, -depth_m));
  };
  const Vec3 loam = stratum(0.3);
  const Vec3 sand = stratum(0.9);
  const Vec3 clay = stratum(1.45);
  EXPECT_GT(sand.sum(), 1.5 * loam.sum());
  EXPECT_GT(clay.x() / clay.y(), 1.2 * sand.x() / sand.y());

  std::vector<double> strips;
  for (int strip = -30; strip < 30; ++strip) {
    strips.push_back(
        light_along(shot, in_pit(0.05 * strip, 1.5, -0.7), in_pit(0.05 * strip, 1.5, -1.1)).sum());
  }
  const auto [darkest, lightest] = std::ranges::minmax(strips);
  RecordProperty("evenness", std::to_string(darkest / lightest));
  EXPECT_GT(darkest / lightest, 0.65) << "a step's shaded face would be a third as light";
}

TEST(Ground, AFreshCutIsDarkerThanTheSurface) {
  Scene scene = plain_scene();
  scene.site.strata.resize(1);
  Studio studio(scene);
  const Frame frame = simulation_of(
                          "format = 1\nsite.size_m = [40, 40]\npit = [{at_m = [0, 0], size_m = [6, "
                          "6], depth_m = 0.1}]")
                          ->frame();
  const Camera camera = Camera::looking({0, 0, 8}, {0, 0, 0}, 40);
  const auto middle = [&](const Frame& of) {
    return light_along(studio.shoot(of, camera), {-2, -1, 0}, {2, 1, 0}).sum();
  };
  EXPECT_LT(middle(frame), 0.8 * middle({}));
}

TEST(Ground, HasNoCracksOutToTheHorizon) {
  Scene scene = plain_scene();
  scene.site.relief =
      std::make_shared<Relief>(Relief{{-20, -20}, {20, 20}, 3, 3, {0, 1, 0, -1, 0, 2, 0, 1.5, 0}});
  // In a vacuum there is no haze, so only the sky is this green, and only a cleared pixel is black.
  scene.sky.air_density_kg_m3 = 0;
  scene.sky.day.zenith = scene.sky.day.horizon = {0, 1, 0};
  scene.sky.to_sun = Vec3::UnitZ();
  Studio studio(scene);
  const Frame frame = TestHeap{0, 3}.as_ground(scene.site.grid);
  for (const double height_m : {4, 25, 150}) {
    for (const double heading_deg : {10, 135, 250}) {
      const Vec3 eye_m(1, -4, height_m);
      const Shot shot = studio.shoot(
          frame, Camera::looking(
                     eye_m, eye_m + at_height(heading_vector(radians(heading_deg)), -0.5), 60));
      int gaps = 0;
      for (int row = 0; row < shot.picture.size.height; ++row) {
        for (int column = 0; column < shot.picture.size.width; ++column) {
          const Rgb& pixel = shot.picture.at(column, row);
          gaps += shot.ray(column, row).normalized().z() < -0.03 && pixel[0] < 30 ? 1 : 0;
        }
      }
      EXPECT_EQ(gaps, 0) << height_m << " m, " << heading_deg;
    }
  }
}

TEST(Ground, OnlyWhatChangedIsMadeAgain) {
  const Scene scene = plain_scene();
  Studio studio(scene);
  Frame frame = TestHeap{0, 6}.as_ground(scene.site.grid);
  const Camera camera = Camera::looking({0, -7, 5}, {0, 0, 0}, 50);
  const Picture before = studio.shoot(frame, camera).picture;
  studio.shoot(frame, camera);
  EXPECT_EQ(studio.renderer().chunks_made(), 0);

  const Grid& grid = scene.site.grid;
  auto& tile = frame.ground.at(grid.tile_of(grid.cell_at({0, -2})));
  auto dented = std::make_shared<SurfaceTile>(*tile);
  dented->z_m[Grid::index_in_tile({16, 16})] -= 0.3F;
  tile = dented;
  EXPECT_NE(studio.shoot(frame, camera).picture.pixels, before.pixels);
  EXPECT_EQ(studio.renderer().chunks_made(), 1);
}

TEST(Pictures, DoNotDependOnWhatWasDrawnBefore) {
  Simulation simulation(load_scenario("demonstration"));
  const Scene& scene = simulation.scene();
  const Frame start = simulation.frame();
  ASSERT_TRUE(run_until(simulation, [&] { return simulation.channel("bucket.fill") > 0.3; }));
  const Frame cutting = simulation.frame();
  ASSERT_TRUE(run_until(simulation, [&] { return simulation.now() == cutting.step + 90; }));

  Studio studio(scene);
  const auto shoot = [&](const Frame& frame) {
    return studio.shoot(frame, aim_camera(scene, cutting, "bucket")).picture.pixels;
  };
  const auto untouched = shoot(start);
  const auto first = shoot(cutting);
  studio.shoot(simulation.frame(), aim_camera(scene, start, "cab"), View::soil_normal, {200, 100});
  EXPECT_TRUE(shoot(cutting) == first);
  EXPECT_TRUE(shoot(start) == untouched);
  EXPECT_FALSE(first == untouched);
}

}  // namespace
}  // namespace berm
