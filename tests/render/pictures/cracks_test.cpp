#include <gtest/gtest.h>

#include "tests/render/pictures/studio.h"

namespace berm {
namespace {

constexpr double wall_y_m = 0.75;

/// A pit whose upright walls have a factor of safety. Both parts of the strength are divided by it,
/// and Taylor's critical height is then 3.83 (c / gamma) tan(45 + phi / 2).
std::unique_ptr<Simulation> pit_with(double safety_factor) {
  const double friction_rad = std::atan(std::tan(radians(20)) / safety_factor);
  const double depth_m = 3.83 * 6820 / safety_factor / (1900 * earth_gravity_m_s2) *
                         std::tan(pi / 4 + friction_rad / 2);
  auto simulation = simulation_of(R"(format = 1
    duration_s = 2
    site = { size_m = [16, 16], soil = "sample" }
    soil.sample = { base = "loam", density_kg_m3 = 1900, friction_deg = 20, cohesion_kpa = 6.82 }
    [[pit]]
    at_m = [0, 0]
    size_m = [4, 1.5]
    depth_m = )" + std::to_string(depth_m));
  run_until(*simulation, [] { return false; });
  EXPECT_EQ(simulation->channel("soil.failed_kg"), 0) << safety_factor;
  return simulation;
}

struct Warning {
  int crack_pixels = 0;    ///< Darkened, on the ground behind the crest.
  int trickle_pixels = 0;  ///< Changed, on the face.
};

/// What a frame's cracks add to a picture of the north wall.
Warning warning_in(Studio& studio, Frame frame) {
  const Camera camera = Camera::looking({0, -1.2, 3.6}, {0, wall_y_m, -0.2}, 50);
  const Shot with = studio.shoot(frame, camera);
  frame.cracks.clear();
  const Shot without = studio.shoot(frame, camera);
  const int crest_row = with.pixel_of({0, wall_y_m, 0})->y();
  Warning warning;
  for (int row = 0; row < with.picture.size.height; ++row) {
    for (int column = 0; column < with.picture.size.width; ++column) {
      const double ratio = light_of(with.picture.at(column, row)).sum() /
                           light_of(without.picture.at(column, row)).sum();
      if (row < crest_row - 8 && ratio < 0.5) ++warning.crack_pixels;
      if (row > crest_row && std::abs(ratio - 1) > 0.15) ++warning.trickle_pixels;
    }
  }
  return warning;
}

TEST(Cracks, ShowOnlyBelowAFactorOfSafetyOfAbout1Point2AndWidenTowardFailure) {
  Scene scene = pit_with(2)->scene();
  scene.sky = {};
  Studio studio(scene);
  for (const double safe : {1.6, 1.3}) {
    const Warning none = warning_in(studio, pit_with(safe)->frame());
    EXPECT_EQ(none.crack_pixels, 0) << safe;
    EXPECT_EQ(none.trickle_pixels, 0) << safe;
  }
  const Warning early = warning_in(studio, pit_with(1.17)->frame());
  const Warning late = warning_in(studio, pit_with(1.1)->frame());
  RecordProperty("pixels",
                 std::to_string(early.crack_pixels) + " " + std::to_string(late.crack_pixels));
  EXPECT_GT(early.crack_pixels, 200);
  EXPECT_GT(late.crack_pixels, 1.2 * early.crack_pixels);
  EXPECT_GT(late.trickle_pixels, 50);
}

}  // namespace
}  // namespace berm
