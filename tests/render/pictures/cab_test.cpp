#include <gtest/gtest.h>

#include "render/cameras/cameras.h"
#include "tests/render/pictures/studio.h"
#include "vehicles/kinds/excavator/looks/rear_views.h"

namespace berm {
namespace {

/// The 22 t machine at the origin, facing along x, under a power line.
class FromTheSeat : public testing::Test {
 protected:
  [[nodiscard]] HouseShape house() const {
    return excavator_shape(scene.machines[0].dimensions).house;
  }
  [[nodiscard]] const Pose& cab() const { return frame.machines[0].parts[excavator_part::house]; }

  /// Through a lens so narrow that it takes in little but the pane.
  [[nodiscard]] Camera at_pane(const Pane& pane) const {
    const Pose& place = cab();
    const Vec3 eye_m = place * working_eye_m(house());
    const Vec3 centre_m = place * pane.pose.translation();
    return Camera::looking(eye_m, centre_m, degrees(pane.size_m.y() / (centre_m - eye_m).norm()));
  }

  /// The columns of the pixels that someone standing there changes in a display.
  std::vector<double> columns_of_worker(const Display& display, const Vec2& at_m) {
    const Size size{static_cast<int>(120 * aspect_of(display.view)), 120};
    frame.workers.clear();
    const Picture empty = studio->shoot(frame, at_pane(display.pane), View::final, size).picture;
    frame.workers = {Pose(Eigen::Translation3d(at_height(at_m, 0)))};
    const Picture with = studio->shoot(frame, at_pane(display.pane), View::final, size).picture;
    std::vector<double> columns;
    for (int row = 0; row < size.height; ++row) {
      for (int column = 0; column < size.width; ++column) {
        if (colour_difference(light_of(empty.at(column, row)), light_of(with.at(column, row))) > 15)
          columns.push_back(column);
      }
    }
    return columns;
  }

  std::unique_ptr<Simulation> simulation = simulation_of(R"(format = 1
    site = { size_m = [30, 30], world = "earth" }
    machine.model = "excavator-22t"
    prop = [{ kind = "power-line", path_m = [[3, -14], [3, 14]], height_m = 10 }])");
  Scene scene = simulation->scene();
  Frame frame = simulation->frame();
  std::optional<Studio> studio{std::in_place, scene};
};

TEST_F(FromTheSeat, SomeoneAtEitherRearCornerShowsOnThatSideOnly) {
  const auto [left_mirror, right_mirror, rear, right_side] = displays_of(house());
  const Vec2 left_m(-house().tail_radius_m, house().width_m / 2 + 0.7);
  const Vec2 right_m(left_m.x(), -left_m.y());
  EXPECT_GT(columns_of_worker(left_mirror, left_m).size(), 40);
  EXPECT_GT(columns_of_worker(right_side, right_m).size(), 40);
  EXPECT_EQ(columns_of_worker(left_mirror, right_m).size(), 0);
  EXPECT_EQ(columns_of_worker(right_side, left_m).size(), 0);
}

TEST_F(FromTheSeat, NoPillarHidesTheLeftMirror) {
  scene.site.scenery = Scenery::desert;  // No tree stands against the sky.
  studio.reset();
  studio.emplace(scene);
  const Pane pane = mirror_pane(RearView::left_mirror, house());
  const Camera camera = aim_camera(scene, frame, "cab");
  const Size wide{480, 270};
  const Shot shot = studio->shoot(frame, camera, View::final, wide);
  // The top of a mirror shows the sky from side to side, and nothing of the cab is blue.
  for (const double left : {-0.7, 0.0, 0.7}) {
    const Rgb colour = shot.colour_at(cab() * pane.point_m(left, 0.88));
    EXPECT_GT(colour[2], colour[0] + 30) << left;
  }
}

TEST_F(FromTheSeat, TheBoomsCylindersNeverFillATenthOfTheView) {
  // Their shadows count too, so this errs on the high side.
  const Size wide{192, 108};
  // The boom rises from the floor of a deep pit until they are out of sight.
  const auto digging = simulation_of(R"(format = 1
    site = { size_m = [30, 30], soil = "hard-clay", grain_m = 0.12 }
    machine.model = "excavator-22t"
    pit = [{ at_m = [7, 0], size_m = [7, 3], depth_m = 4 }]
    script = [{ do = "levers", boom = 0.6, for_s = 6 }])");
  double most = 0;
  for (Step until = 0; run_until(*digging, [&] { return digging->now() == until; });
       until += steps(0.4)) {
    frame.machines = digging->frame().machines;
    const Camera camera = aim_camera(scene, frame, "cab");
    const Picture with = studio->shoot(frame, camera, View::final, wide).picture;
    for (const std::size_t part : {excavator_part::boom_barrel, excavator_part::boom_rod})
      frame.machines[0].parts[part].translation().z() -= 5;
    const Picture without = studio->shoot(frame, camera, View::final, wide).picture;
    double covered = 0;
    for (std::size_t i = 0; i < with.pixels.size(); ++i)
      covered +=
          colour_difference(light_of(with.pixels[i]), light_of(without.pixels[i])) > 2 ? 1 : 0;
    most = std::max(most, covered / static_cast<double>(with.pixels.size()));
  }
  RecordProperty("share", std::to_string(most));
  EXPECT_GT(most, 0.01);
  EXPECT_LT(most, 0.1);
}

TEST_F(FromTheSeat, TheMonitorShowsWhatIsBehindOnTheSideThatItIsOn) {
  const Display rear = displays_of(house())[2];
  const std::vector<double> on_left = columns_of_worker(rear, {-6, 2});
  const std::vector<double> on_right = columns_of_worker(rear, {-6, -2});
  ASSERT_GT(std::min(on_left.size(), on_right.size()), 40);
  EXPECT_LT(median(on_left), 80);
  EXPECT_GT(median(on_right), 80);
}

TEST_F(FromTheSeat, TheWiresShowThroughTheRoof) {
  const Vec3 eye_m = cab() * working_eye_m(house());
  const Camera up = Camera::looking(eye_m, {3, eye_m.y(), 10}, 25);
  const Picture wired = studio->shoot(frame, up).picture;
  scene.props.clear();
  const Picture bare = studio.emplace(scene).shoot(frame, up).picture;
  // The wires run right across the picture, so they cross every column that has open sky.
  int crossed = 0;
  for (int column = 0; column < Studio::usual_size.width; ++column) {
    bool differs = false;
    for (int row = 0; row < Studio::usual_size.height; ++row) {
      differs |=
          colour_difference(light_of(wired.at(column, row)), light_of(bare.at(column, row))) > 10;
    }
    crossed += differs ? 1 : 0;
  }
  EXPECT_GT(crossed, Studio::usual_size.width / 2);
}

TEST_F(FromTheSeat, ARunDrawsOneViewAtATimeAndNoneFromOutside) {
  const auto views_drawn = [&](const char* camera) {
    frame.step += steps(0.1);
    studio->shoot(frame, aim_camera(scene, frame, camera), View::final, {320, 180},
                  {.follows_last = true});
    return studio->renderer().rear_views_drawn();
  };
  EXPECT_EQ(views_drawn("cab"), 3) << "none has a picture yet";
  EXPECT_EQ(views_drawn("cab"), 1);
  EXPECT_EQ(views_drawn("orbit"), 0);
}

}  // namespace
}  // namespace berm
