#include <gtest/gtest.h>

#include "sim/core/units.h"
#include "tests/render/pictures/studio.h"

namespace berm {
namespace {

/// A machine with one lamp that stands 5 m over the origin, and a ball of rock to hold in the air.
class Light : public testing::Test {
 protected:
  Light() {
    const auto simulation = simulation_of(R"(format = 1
      site = { size_m = [40, 40], soil = "sand", world = "earth" }
      machine = { model = "excavator-22t", at_m = [-5, 0], heading_deg = 90 }
      boulder = [{ at_m = [0, 15, 0.3], diameter_m = 0.6 }])");
    scene = simulation->scene();
    frame = simulation->frame();
    const Pose lamp = Camera::looking(lamp_m, {5, 1, 0}, 0).pose;
    scene.machines[0].lamps = {{0, frame.machines[0].parts[0].inverse() * lamp}};
  }

  void set_events(const EventLog& events) { frame.events = std::make_shared<EventLog>(events); }

  /// The share of its light that the rock takes from each point of the ground round `middle_m`.
  std::vector<std::pair<Vec2, double>> shadow(Studio& studio, const Vec3& rock_m,
                                              const Vec2& middle_m) {
    // From beyond the shadow, so that the rock itself is not in the way.
    const Vec2 away = (middle_m - rock_m.head<2>()).normalized();
    const Camera camera =
        Camera::looking(at_height(middle_m + 2 * away, 3), at_height(middle_m, 0), 50);
    frame.objects[0].translation() = Vec3(0, 15, 0.3);
    const Shot bare = studio.shoot(frame, camera, View::final, size);
    frame.objects[0].translation() = rock_m;
    const Shot shaded = studio.shoot(frame, camera, View::final, size);
    std::vector<std::pair<Vec2, double>> points;
    for (int i = 0; i < 100 * 100; ++i) {
      const Vec2 at_m =
          middle_m + 0.02 * (Eigen::Vector2i(i % 100, i / 100).cast<double>() - Vec2(49.5, 49.5));
      const auto light = [&](const Shot& shot) {
        return light_of(shot.colour_at(at_height(at_m, 0))).sum();
      };
      if ((at_m - middle_m).norm() < 1) points.emplace_back(at_m, 1 - light(shaded) / light(bare));
    }
    return points;
  }

  static constexpr Size size{240, 240};
  const Vec3 lamp_m{0, 0, 5};
  Scene scene;
  Frame frame;
};

TEST_F(Light, AWorkLightsShadowLiesWhereGeometryPutsIt) {
  set_events({{0, "light", "night"}});
  for (const Quality quality : {Quality::low, Quality::medium}) {
    Studio studio(scene, quality, size);
    for (const Vec3& rock_m : {Vec3(2.5, 1.5, 1.6), Vec3(3, -1, 1.4)}) {
      const double enlarged = lamp_m.z() / (lamp_m.z() - rock_m.z());
      const Vec2 expected_m = enlarged * rock_m.head<2>();
      Vec2 sum_m = Vec2::Zero();
      int count = 0;
      // Looked for off to one side, so that a shadow all over would not pass.
      for (const auto& [at_m, lost] : shadow(studio, rock_m, expected_m + Vec2(0.2, 0.2))) {
        if (lost < 0.5) continue;
        sum_m += at_m;
        ++count;
      }
      const double off_m = (sum_m / count - expected_m).norm();
      RecordProperty("off_m_" + std::to_string(count), std::to_string(off_m));
      EXPECT_LT(off_m, 0.08);
      const double ball_m2 =
          pi * square(0.3 * enlarged) * (rock_m - lamp_m).norm() / (lamp_m - rock_m).z();
      EXPECT_NEAR(count * square(0.02), ball_m2, 0.3 * ball_m2);
    }
  }
}

TEST_F(Light, AShadowsEdgeWidensWithTheDistanceFromWhatCastsIt) {
  Studio studio(scene, Quality::medium, size);
  const auto edge_points = [&](double away_m) {
    const Vec3 on_ground_m(-2.5, 4, 0);
    return std::ranges::count_if(
        shadow(studio, on_ground_m + away_m * scene.sky.to_sun, on_ground_m.head<2>()),
        [](const auto& point) { return point.second > 0.15 && point.second < 0.7; });
  };
  const auto near = edge_points(2);
  const auto far = edge_points(8);
  RecordProperty("edge_points", std::to_string(near) + " " + std::to_string(far));
  EXPECT_GT(near, 20);
  EXPECT_GT(2 * far, 3 * near);
}

TEST_F(Light, ChangesByDegreesAndEndsAsIfItHadAlwaysBeenSo) {
  constexpr Size small{64, 48};
  Studio studio(scene, Quality::low, small);
  const Camera camera = Camera::looking({10, 0, 3}, {0, 0, 1}, 60);
  const auto shoot = [&](bool follows_last) {
    return studio.shoot(frame, camera, View::final, small, {.follows_last = follows_last}).picture;
  };
  const auto mean_light = [](const Picture& picture) -> Vec3 {
    Vec3 sum = Vec3::Zero();
    for (const Rgb& pixel : picture.pixels) sum += light_of(pixel);
    return sum / static_cast<double>(picture.pixels.size());
  };
  const Vec3 day = mean_light(shoot(true));
  // The second comes while the first is still under way.
  set_events({{1, "light", "night"}, {steps(0.5), "visibility", "60"}});
  Vec3 last = day;
  double worst = 0;
  for (frame.step = 1; frame.step < steps(7); frame.step += steps(0.05)) {
    const Vec3 now = mean_light(shoot(true));
    worst = std::max(worst, colour_difference(std::exchange(last, now), now));
  }
  RecordProperty("worst", std::to_string(worst));
  EXPECT_GT(colour_difference(day, last), 25);
  EXPECT_LT(worst, 5);

  const Picture changed = shoot(false);
  set_events({{0, "light", "night"}, {0, "visibility", "60"}});
  EXPECT_EQ(shoot(false).pixels, changed.pixels);
}

}  // namespace
}  // namespace berm
