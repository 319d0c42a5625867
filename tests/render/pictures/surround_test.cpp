#include "render/cameras/surround.h"

#include <gtest/gtest.h>

#include "sim/core/units.h"
#include "tests/render/pictures/studio.h"

namespace berm {
namespace {

constexpr Size one_screen{240, 150};
constexpr Size three_screens{3 * one_screen.width, one_screen.height};

/// Where a pixel is in the room, from the viewer, with x ahead and y to the left. The side screens
/// are hinged on the middle one's edges, and all three are equally far away. A pixel is 1 wide.
Vec3 place_in_room(const Vec2& pixel, double turned_rad) {
  const double half = one_screen.width / 2.0;
  const double left = three_screens.width / 2.0 - pixel.x();
  const double past_hinge = std::max(std::abs(left) - half, 0.0);
  return {half / std::tan(turned_rad / 2) - past_hinge * std::sin(turned_rad),
          std::clamp(left, -half, half) + std::copysign(past_hinge * std::cos(turned_rad), left),
          one_screen.height / 2.0 - pixel.y()};
}

/// The middle of the blue in a column, if there is any.
std::optional<double> row_of_line(const Picture& picture, int column) {
  double sum = 0;
  double weights = 0;
  for (int row = 0; row < picture.size.height; ++row) {
    const Rgb& pixel = picture.at(column, row);
    const double blue = std::max(pixel[2] - pixel[0] - 30, 0);
    sum += blue * (row + 0.5);
    weights += blue;
  }
  return weights > 20 ? std::optional(sum / weights) : std::nullopt;
}

TEST(Surround, AStraightLineStaysStraightAcrossThreeScreens) {
  Scene scene = simulation_of(R"(format = 1
    site = { size_m = [60, 60], soil = "loam" }
    prop = [{ kind = "paint", path_m = [[2.6, -28], [1.4, 28]], colour = "#0000ff" }])")
                    ->scene();
  // So that nothing else is blue.
  scene.site.scenery = Scenery::desert;
  scene.sky = {};
  scene.sky.air_density_kg_m3 = 0;
  scene.sky.day = {};
  Studio studio(scene, Quality::low, three_screens);
  const Vec3 eye_m(0, 0, 0.8);
  constexpr double paint_z_m = 0.012;  // It is drawn just clear of the ground.
  const Vec3 across =
      (Vec3(2.6, -28, paint_z_m) - eye_m).cross(Vec3(1.4, 28, paint_z_m) - eye_m).normalized();

  for (const double angle_deg : {45, 60}) {
    const Camera camera =
        Surround{3, angle_deg}.fitted(Camera::looking(eye_m, {2, 0.1, 0.3}, 64), three_screens);
    const Picture picture =
        studio.shoot({}, camera, View::final, three_screens, {.screens = 3}).picture;
    std::array<std::vector<double>, 6> off_px;  // In each half of each screen.
    for (int column = 0; column < three_screens.width; ++column) {
      const std::optional<double> row = row_of_line(picture, column);
      if (!row) continue;
      // A straight line is one that lies in a plane with the eye.
      const Vec3 place = place_in_room({column + 0.5, *row}, radians(angle_deg));
      off_px.at(2 * column / one_screen.width)
          .push_back(std::abs(across.dot(camera.pose.linear() * place)));
    }
    // Medians, since a column may catch only the corner of a dash.
    double worst_px = 0;
    for (const std::vector<double>& half : off_px) {
      ASSERT_GT(half.size(), 10);
      worst_px = std::max(worst_px, median(half));
    }
    RecordProperty("worst_px_" + std::to_string(angle_deg), std::to_string(worst_px));
    EXPECT_LT(worst_px, 1.5);
  }
}

TEST(Surround, OnlyAVeryWideScreenNarrowsTheLens) {
  const Camera cab{.fov_deg = 64};
  for (const Size usual : {Size{1280, 720}, Size{3440, 1440}, Size{720, 1280}}) {
    EXPECT_EQ(Surround().fitted(cab, usual).fov_deg, 64);
  }
  EXPECT_NEAR(2560 / Surround().fitted(cab, {5120, 1440}).focal_px(1440), std::sqrt(3), 1e-9);
}

}  // namespace
}  // namespace berm
