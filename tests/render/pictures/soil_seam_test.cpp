#include <gtest/gtest.h>

#include <algorithm>

#include "tests/render/pictures/studio.h"

namespace berm {
namespace {

TEST(SoilSeam, LooseSoilHasTheColourOfTheSameSoilSettled) {
  const Scene scene = plain_scene();
  for (const Quality quality : {Quality::low, Quality::medium}) {
    Studio studio(scene, quality);
    for (const Soil& soil : scene.site.soils) {
      const TestHeap heap{soil_named(scene, soil.name)};
      // With the sun behind the camera, and in front of it.
      for (const double side : {-1, 1}) {
        const Camera camera = Camera::looking({0, side * 4.5, 3}, {0, 0, 0.3}, 35);
        const Shot loose = studio.shoot(heap.as_grains(), camera);
        const Shot settled = studio.shoot(heap.as_ground(scene.site.grid), camera);
        Vec3 loose_light = Vec3::Zero();
        Vec3 settled_light = Vec3::Zero();
        double count = 0;
        loose.for_soil_pixels([&](int column, int row) {
          const Vec3 at_m = loose.soil_point_m(column, row);
          if (at_m.z() < 0.12 || side * at_m.y() < 0.1) return;
          loose_light += light_of(loose.picture.at(column, row));
          settled_light += light_of(settled.picture.at(column, row));
          ++count;
        });
        const double difference = colour_difference(loose_light / count, settled_light / count);
        const std::string name = soil.name + (side < 0 ? "_sunlit_" : "_backlit_") +
                                 std::string(quality_names[static_cast<int>(quality)]);
        RecordProperty(name, std::to_string(difference) + " " +
                                 std::to_string(loose_light.sum() / settled_light.sum()));
        EXPECT_LT(difference, 3) << name;
      }
    }
  }
}

/// The greatest change of colour in any square of 16 pixels.
double greatest_change(const Picture& before, const Picture& after) {
  constexpr int side = 16;
  double greatest = 0;
  for (int top = 0; top + side <= before.size.height; top += side) {
    for (int left = 0; left + side <= before.size.width; left += side) {
      const auto mean = [&](const Picture& picture) -> Vec3 {
        Vec3 sum = Vec3::Zero();
        for (int i = 0; i < side * side; ++i)
          sum += light_of(picture.at(left + i % side, top + i / side));
        return sum / (side * side);
      };
      greatest = std::max(greatest, colour_difference(mean(before), mean(after)));
    }
  }
  return greatest;
}

/// Over the next so many steps, between one step's picture and the next. A square is about 0.3 m.
double worst_pop(Simulation& simulation, const Vec3& target_m, Step count) {
  constexpr Size size{192, 144};
  Scene scene = plain_scene();
  scene.blades = simulation.scene().blades;
  Studio studio(scene);
  const Camera camera = Camera::looking(target_m + Vec3(2, -3, 2.5), target_m, 35);
  Picture last = studio.shoot(simulation.frame(), camera, View::final, size).picture;
  double worst = 0;
  for (Step step = 0; step < count; ++step) {
    simulation.step({});
    Picture next = studio.shoot(simulation.frame(), camera, View::final, size).picture;
    worst = std::max(worst, greatest_change(last, next));
    last = std::move(next);
  }
  return worst;
}

const std::string loam_site = "format = 1\nduration_s = 20\n[site]\nsize_m = [40, 40]\n";

TEST(SoilSeam, NothingPopsWhenGrainsSettle) {
  const std::string column =
      loam_site + "[[column]]\nsoil = 'loam'\nat_m = [0, 0]\nradius_m = 0.6\nheight_m = 0.5\n";
  const auto scout = simulation_of(column);
  const double at_first = scout->channel("grains.count");
  ASSERT_TRUE(run_until(*scout, [&] { return scout->channel("grains.count") < 0.7 * at_first; }));

  const auto simulation = simulation_of(column);
  ASSERT_TRUE(run_until(*simulation, [&] { return simulation->now() >= scout->now() - 10; }));
  const double pop = worst_pop(*simulation, {0, 0, 0.2}, 50);
  RecordProperty("pop", std::to_string(pop));
  EXPECT_LT(simulation->channel("grains.count"), 0.5 * at_first);
  EXPECT_LT(pop, 5);
}

TEST(SoilSeam, NothingPopsWhenGroundIsCut) {
  const auto simulation = simulation_of(loam_site + R"([[blade]]
    edge_m = [0, 0, -0.2]
    width_m = 1
    length_m = 0.6
    rake_deg = 45
    velocity_m_s = [0.3, 0, 0])");
  ASSERT_TRUE(run_until(*simulation, [&] { return simulation->now() == 60; }));
  const double cut_kg = simulation->channel("soil.cut_kg");
  const double pop = worst_pop(*simulation, {0.6, 0, 0}, 50);
  RecordProperty("pop", std::to_string(pop));
  EXPECT_GT(simulation->channel("soil.cut_kg"), cut_kg + 50);
  EXPECT_LT(pop, 5);
}

}  // namespace
}  // namespace berm
