#include <gtest/gtest.h>

#include <algorithm>

#include "tests/render/pictures/studio.h"

namespace berm {
namespace {

/// The root mean square distance of the drawn surface from the heap's cone, about its mean, on the
/// side that faces the camera.
double roughness_mm(const Shot& shot, const TestHeap& heap) {
  Vec3 sums = Vec3::Zero();
  shot.for_soil_pixels([&](int column, int row) {
    const Vec3 at_m = shot.soil_point_m(column, row);
    const double out_m = at_m.head<2>().norm();
    if (at_m.y() > -0.6 * out_m || out_m < 0.35 || out_m > heap.radius_m - 0.35) return;
    const double proud_mm =
        1000 * (at_m.z() - heap.height_at(at_m.head<2>())) * std::cos(radians(34));
    sums += Vec3(1, proud_mm, square(proud_mm));
  });
  return std::sqrt(sums.z() / sums.x() - square(sums.y() / sums.x()));
}

Scene without_rocks() {
  Scene scene = plain_scene();
  for (Soil& soil : scene.site.soils) soil.look.stones = soil.look.clods = 0;
  return scene;
}

TEST(SoilSurface, IsEquallySmoothFromAnyDistanceAndOnAnyScreen) {
  const Scene scene = without_rocks();
  Studio studio(scene, Quality::low, {1500, 2160});
  const TestHeap heap{soil_named(scene, "sand")};
  const Frame frame = heap.as_grains();
  std::vector<double> roughnesses_mm;
  for (const int rows : {720, 2160}) {
    for (const double distance_m : {3, 10, 30}) {
      const Vec3 face_m(0, -0.65, 0.45);
      const Camera camera =
          Camera::looking(face_m + distance_m * Vec3(0, -0.7, 0.7).normalized(), face_m, 50);
      // Only as wide as the heap's face, which saves time and changes nothing on it.
      const Size size{static_cast<int>(1.9 * camera.focal_px(rows) / distance_m), rows};
      roughnesses_mm.push_back(
          roughness_mm(studio.shoot(frame, camera, View::soil_depth, size), heap));
      RecordProperty(std::to_string(rows) + "p_" + std::to_string(std::lround(distance_m)) + "_m",
                     std::to_string(roughnesses_mm.back()));
    }
  }
  const auto [smoothest_mm, roughest_mm] = std::ranges::minmax(roughnesses_mm);
  EXPECT_LT(roughest_mm / smoothest_mm, 1.25);
  EXPECT_LT(roughest_mm, 7) << "a tenth of a grain";
}

TEST(SoilSurface, HasNoStrayPixelsAndNoHoles) {
  const Scene scene = without_rocks();
  Studio studio(scene);
  const TestHeap heap{soil_named(scene, "sand"), 0.8};
  const Frame frame = heap.as_grains();
  for (const double distance_m : {1.5, 6.0, 30.0}) {
    const Camera camera = Camera::looking(Vec3(0.2, -0.9, 0.45) * distance_m, {0, 0, 0.25}, 40);
    const Shot shot = studio.shoot(frame, camera, View::soil_mask);
    Eigen::Matrix3Xd to_grains_m(3, frame.grains.size());
    for (int i = 0; i < to_grains_m.cols(); ++i) {
      to_grains_m.col(i) = frame.grains[i].at_m.cast<double>() - camera.pose.translation();
    }
    const Eigen::ArrayXd ranges_m2 = to_grains_m.colwise().squaredNorm();
    int strays = 0;
    int holes = 0;
    for (int row = 0; row < shot.picture.size.height; ++row) {
      for (int column = row % 3; column < shot.picture.size.width; column += 3) {
        const Eigen::ArrayXd along_m = to_grains_m.transpose() * shot.ray(column, row).normalized();
        const Eigen::ArrayXd misses_m2 = ranges_m2 - along_m.square();
        const Rgb& mask = shot.picture.at(column, row);
        ASSERT_TRUE((mask == Rgb{0, 0, 0} || mask == Rgb{255, 255, 255}));
        strays += mask[0] != 0 && misses_m2.minCoeff() > square(scene.site.grain_m) ? 1 : 0;
        holes += mask[0] == 0 && (misses_m2 < square(scene.site.grain_m / 2)).count() > 2 ? 1 : 0;
      }
    }
    EXPECT_GT(shot.soil_pixels(), 150);
    EXPECT_EQ(strays, 0) << distance_m;
    EXPECT_EQ(holes, 0) << distance_m;
  }
}

TEST(SoilSurface, ReachesIntoThePictureFromBeyondItsEdge) {
  Studio studio(without_rocks());
  // The picture ends at a height of 1.536 m there.
  Frame frame;
  frame.grains = {{.id = 1, .at_m = {0, 0, 1.56F}, .radius_m = 0.2F}};
  const Camera camera = Camera::looking({0, -2, 1}, {0, 0, 1}, 30);
  EXPECT_GT(studio.shoot(frame, camera, View::soil_mask).soil_pixels(), 100);
}

TEST(SoilSurface, NeverShowsThroughABucketsWall) {
  Scene scene = plain_scene();
  // A box of thin plate, open at the top, full of stones and clods pressed against its walls.
  constexpr double half_m = 0.5;
  constexpr double plate_m = 0.01;
  scene.blades = {
      {.shell = {{{-half_m, 1}, {-half_m, 0}, {half_m, 0}, {half_m, 1}}, 2 * half_m, plate_m}}};
  Frame frame;
  frame.blades = {Eigen::Translation3d(0, 0, 2) * Eigen::AngleAxisd(0.4, Vec3::UnitZ())};
  const double reach_m = half_m - plate_m / 2 - 0.035;
  const Box room_m(Vec3(-reach_m, -reach_m, half_m - reach_m), Vec3(reach_m, reach_m, 0.85));
  frame.grains = packed_grains({room_m.min(), room_m.max().array() + 0.05}, 0,
                               [](const Vec3&) { return true; });
  for (Grain& grain : frame.grains) {
    const Vec3 at_m = grain.at_m.cast<double>().cwiseMax(room_m.min()).cwiseMin(room_m.max());
    grain.at_m = (frame.blades[0] * at_m).cast<float>();
    grain.soil = soil_named(scene, grain.id % 3 == 0 ? "gravel" : "clay");
  }

  Studio studio(scene);
  const Vec3 middle_m(0, 0, 2.5);
  for (int view = 0; view < 8; ++view) {
    const Vec3 eye_m =
        at_height(2.6 * heading_vector(0.4 + view * pi / 4), view % 2 == 0 ? 2.9 : 0.8);
    EXPECT_EQ(
        studio.shoot(frame, Camera::looking(eye_m, middle_m, 40), View::soil_mask).soil_pixels(), 0)
        << view;
  }

  // From above, soil is drawn only within the mouth: the rim and the outside are as they were.
  const Camera above = Camera::looking({1.5, -2, 5}, middle_m, 35);
  const Shot full = studio.shoot(frame, above, View::soil_mask);
  EXPECT_GT(full.soil_pixels(), 5000);
  int outside_mouth = 0;
  full.for_soil_pixels([&](int column, int row) {
    const Vec3 ray = full.ray(column, row);
    const Vec3 eye_m = above.pose.translation();
    const Vec3 in_mouth_m = frame.blades[0].inverse() * (eye_m + ray * (3 - eye_m.z()) / ray.z());
    outside_mouth += in_mouth_m.head<2>().cwiseAbs().maxCoeff() > half_m ? 1 : 0;
  });
  EXPECT_EQ(outside_mouth, 0);
}

TEST(Fines, DrySoilRaisesDustAsItFallsButNotInAVacuum) {
  Scene scene = plain_scene();
  const Camera camera = Camera::looking({0, -4, 6}, {0, 0, 6.5}, 30);
  // Beside the stream, against the sky: how much it changes the picture.
  const auto veiled = [&](Studio& studio, const std::string& soil) {
    Frame frame;
    frame.grains = packed_grains({Vec3(-0.1, -0.5, 6), Vec3(0.1, 0.5, 7)}, soil_named(scene, soil),
                                 [](const Vec3&) { return true; });
    for (Grain& grain : frame.grains) {
      grain.at_m.y() *= 3;
      grain.velocity_m_s = {0, 0, -5};
    }
    const Shot clear = studio.shoot({}, camera);
    const Shot pouring = studio.shoot(frame, camera);
    double change = 0;
    for (int i = 0; i < 200; ++i) {
      const Vec3 at_m(i % 2 == 0 ? 0.36 : -0.36, 0, 6 + 0.005 * i);
      change +=
          colour_difference(light_of(pouring.colour_at(at_m)), light_of(clear.colour_at(at_m)));
    }
    return change / 200;
  };
  {
    Studio studio(scene);
    const double by_sand = veiled(studio, "sand");
    EXPECT_GT(by_sand, 10);
    EXPECT_LT(veiled(studio, "clay"), by_sand / 3);
  }
  scene.sky.air_density_kg_m3 = 0;
  Studio vacuum(scene);
  EXPECT_LT(veiled(vacuum, "sand"), 1);
}

TEST(SoilSurface, CastsAndTakesShadows) {
  Scene scene = plain_scene();
  scene.sky.to_sun = Vec3::UnitZ();
  Studio studio(scene);
  const Frame heap = TestHeap{0}.as_grains();
  Frame shaded = heap;
  for (Grain grain : packed_grains({Vec3(-0.5, -2.6, 3), Vec3(0.5, -0.3, 3.15)}, 0,
                                   [](const Vec3&) { return true; })) {
    grain.id += 1'000'000;
    shaded.grains.push_back(grain);
  }
  const Camera camera = Camera::looking({0, -5, 2}, {0, -1, 0}, 35);
  const Shot open = studio.shoot(heap, camera);
  const Shot covered = studio.shoot(shaded, camera);
  const auto dimming = [&](const Vec3& at_m) {
    return light_of(covered.colour_at(at_m)).sum() / light_of(open.colour_at(at_m)).sum();
  };
  EXPECT_LT(dimming({0, -2, 0}), 0.5) << "on the ground";
  EXPECT_LT(dimming({0, -0.8, 0.38}), 0.5) << "on the heap";
  EXPECT_EQ(dimming({1, -2, 0}), 1) << "beside the shadow";
}

}  // namespace
}  // namespace berm
