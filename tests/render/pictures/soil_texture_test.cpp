#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "render/cameras/cameras.h"
#include "tests/render/pictures/studio.h"
#include "training/runs/open.h"
#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

namespace berm {
namespace {

/// The `soil-uv` view runs through its colours in this distance.
constexpr double uv_view_m = 0.25;

double uv_distance_mm(const Rgb& first, const Rgb& second) {
  const auto wrapped = [&](int channel) {
    return std::remainder(first[channel] - second[channel], 255);
  };
  return std::hypot(wrapped(0), wrapped(1)) / 255 * uv_view_m * 1000;
}

/// How far the texture has slid over the soil between two shots: the median, over the first one's
/// soil, of the change in texture coordinate at the point that `follow` gives.
double texture_slip_mm(const Shot& before, const Shot& after,
                       const std::function<Vec3(const Vec3&)>& follow) {
  std::vector<double> slips_mm;
  before.for_soil_pixels([&](int column, int row) {
    if (column % 3 != 0 || row % 3 != 0) return;
    const auto pixel = after.pixel_of(follow(before.soil_point_m(column, row)));
    if (!pixel || after.soil_depth_m.at(pixel->x(), pixel->y()) == 0) return;
    slips_mm.push_back(
        uv_distance_mm(before.picture.at(column, row), after.picture.at(pixel->x(), pixel->y())));
  });
  EXPECT_GT(slips_mm.size(), 500U);
  return median(slips_mm);
}

TEST(SoilTexture, StaysPutAsTheCameraMovesOrbitsAndRolls) {
  const Scene scene = plain_scene();
  Studio studio(scene);
  const Frame frame = TestHeap{soil_named(scene, "sand")}.as_grains();
  const Vec3 target_m(0, -0.6, 0.45);
  const Camera first = Camera::looking({0, -2.4, 2}, target_m, 30);
  const Shot before = studio.shoot(frame, first, View::soil_uv);

  const Pose orbit = Eigen::Translation3d(target_m) *
                     Eigen::AngleAxisd(radians(12), Vec3::UnitZ()) *
                     Eigen::Translation3d(-target_m);
  const std::map<std::string, Pose> moves{
      {"move", first.pose * Eigen::Translation3d(-0.5, 0.2, 0.1)},
      {"orbit", orbit * first.pose},
      {"roll", first.pose * Eigen::AngleAxisd(radians(70), Vec3::UnitX())}};
  for (const auto& [name, pose] : moves) {
    const Shot after = studio.shoot(frame, {pose, first.fov_deg}, View::soil_uv);
    const double slip_mm = texture_slip_mm(before, after, [](const Vec3& at_m) { return at_m; });
    RecordProperty(name + "_mm", std::to_string(slip_mm));
    // A pixel is 4 mm here, and a grain 70.
    EXPECT_LT(slip_mm, 6) << name;
  }
  const double astray_mm = texture_slip_mm(
      before, before, [](const Vec3& at_m) -> Vec3 { return at_m + Vec3(0.02, 0, 0); });
  EXPECT_GT(astray_mm, 15) << "the measure must see a slip of 20 mm";
}

TEST(SoilTexture, TravelsWithTheGrainsInASwingingBucket) {
  Simulation simulation(load_scenario("demonstration"));
  ASSERT_TRUE(run_until(simulation, [&] {
    return simulation.channel("bucket.fill") > 0.5 &&
           std::abs(simulation.channel("swing.speed_rpm")) > 4;
  }));
  const Frame first = simulation.frame();
  ASSERT_TRUE(run_until(simulation, [&] { return simulation.now() == first.step + 6; }));
  const Frame second = simulation.frame();

  std::map<std::uint32_t, Vec3f> later_m;
  for (const Grain& grain : second.grains) later_m[grain.id] = grain.at_m;
  const Vec3 load_m = first.machines[0].parts[excavator_part::bucket] * Vec3(0.8, 0, 0.1);
  const Vec3 moved_m =
      second.machines[0].parts[excavator_part::bucket] * Vec3(0.8, 0, 0.1) - load_m;
  ASSERT_GT(moved_m.norm(), 0.2);

  Studio studio(simulation.scene());
  const Camera above = Camera::looking(
      load_m + first.machines[0].parts[excavator_part::house].linear() * Vec3(-0.6, 1.5, 2), load_m,
      30);
  const Shot before = studio.shoot(first, above, View::soil_uv);
  const Shot after = studio.shoot(second, above, View::soil_uv);
  const double slip_mm = texture_slip_mm(before, after, [&](const Vec3& at_m) -> Vec3 {
    const Grain& nearest = *std::ranges::min_element(first.grains, {}, [&](const Grain& grain) {
      return (grain.at_m - at_m.cast<float>()).squaredNorm();
    });
    return at_m + (later_m[nearest.id] - nearest.at_m).cast<double>();
  });
  RecordProperty("slip_mm", std::to_string(slip_mm));
  EXPECT_LT(slip_mm, 6);
  EXPECT_GT(texture_slip_mm(before, after, [](const Vec3& at_m) { return at_m; }), 50);
}

/// The `soil-uv` view's blue is 0 on grains, a half on clods and 1 on stones.
int kind_in(const Rgb& colour) { return (colour[2] + 64) / 128; }

TEST(Rocks, KeepTheirIdentityAndMaterialFromFrameToFrame) {
  Scene scene = plain_scene();
  const SoilId clay = soil_named(scene, "clay");
  scene.site.soils[clay].look.stones = 0.1F;
  Studio studio(scene);
  const Frame first = TestHeap{clay}.as_grains();
  // The solver reorders its grains at every step.
  Frame second = first;
  second.step = 1;
  std::ranges::reverse(second.grains);
  const Vec3 shift_m(0.31, 0.17, 0);
  for (Grain& grain : second.grains) grain.at_m += shift_m.cast<float>();

  const Camera camera = Camera::looking({0, -3, 2}, {0, 0, 0.3}, 35);
  const Shot before = studio.shoot(first, camera, View::soil_uv);
  const Shot after =
      studio.shoot(second, {Eigen::Translation3d(shift_m) * camera.pose, 35}, View::soil_uv);
  std::array<double, 3> seen{};
  std::array<double, 3> kept{};
  before.for_soil_pixels([&](int column, int row) {
    const Rgb& was = before.picture.at(column, row);
    const Rgb& is = after.picture.at(column, row);
    seen[kind_in(was)] += 1;
    kept[kind_in(was)] += kind_in(is) == kind_in(was) && uv_distance_mm(was, is) < 2 ? 1 : 0;
  });
  for (const int kind : {1, 2}) {
    RecordProperty("kept_" + std::to_string(kind), std::to_string(kept[kind] / seen[kind]));
    EXPECT_GT(seen[kind], 500);
    EXPECT_GT(kept[kind] / seen[kind], 0.98);
  }
}

TEST(Rocks, LiePartlyBuriedInTheMeshInAMaterialOfTheirOwn) {
  Scene scene = plain_scene();
  const SoilId clay = soil_named(scene, "clay");
  const SoilId stone = soil_named(scene, "gravel");
  scene.site.soils[clay].look.stones = scene.site.soils[clay].look.clods = 0;
  scene.site.soils[stone].look = scene.site.soils[clay].look;
  scene.site.soils[stone].look.stones = 1;
  Studio studio(scene);

  // Every ninth grain on the face of the heap is a stone.
  const TestHeap heap{clay};
  Frame bedded = heap.as_grains();
  Frame bare;
  for (Grain& grain : bedded.grains) {
    const double under_m = heap.height_at(grain.at_m.head<2>().cast<double>()) - grain.at_m.z();
    if (grain.id % 9 != 0 || under_m > 0.04 || grain.at_m.y() > -0.2) continue;
    grain.soil = stone;
    bare.grains.push_back(grain);
  }
  const Camera camera = Camera::looking({0, -2.5, 3}, {0, -0.4, 0.3}, 35);
  const auto stone_pixels = [](const Shot& shot) {
    return std::ranges::count(shot.picture.pixels, 2, kind_in);
  };
  const Shot kinds = studio.shoot(bedded, camera, View::soil_uv);
  const double showing =
      static_cast<double>(stone_pixels(kinds)) /
      static_cast<double>(stone_pixels(studio.shoot(bare, camera, View::soil_uv)));
  RecordProperty("showing", std::to_string(showing));
  EXPECT_GT(showing, 0.2);
  EXPECT_LT(showing, 0.9);

  const Shot lit = studio.shoot(bedded, camera);
  std::array<Vec3, 3> light{Vec3::Zero(), Vec3::Zero(), Vec3::Zero()};
  kinds.for_soil_pixels([&](int column, int row) {
    light[kind_in(kinds.picture.at(column, row))] += light_of(lit.picture.at(column, row));
  });
  EXPECT_GT(light[2].z() / light[2].x(), 2 * light[0].z() / light[0].x())
      << "grey stones in red clay";
}

}  // namespace
}  // namespace berm
