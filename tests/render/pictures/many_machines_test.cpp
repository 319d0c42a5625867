#include <gmock/gmock.h>

#include "render/cameras/cameras.h"
#include "sim/core/channels.h"
#include "sim/frame/looks/machine_looks.h"
#include "sim/frame/looks/tool_mesh.h"
#include "sim/frame/posed.h"
#include "tests/render/pictures/studio.h"
#include "tests/support/second_pair.h"
#include "training/reports/plans.h"

namespace berm {

namespace {

int pixels_unlike(const Shot& first, const Shot& second) {
  int count = 0;
  for (std::size_t i = 0; i < first.picture.pixels.size(); ++i) {
    const Vec3 light = light_of(first.picture.pixels[i]);
    count += colour_difference(light, light_of(second.picture.pixels[i])) > 10 ? 1 : 0;
  }
  return count;
}

/// An excavator with its truck, and the same again to the south.
struct TwoPairs {
  explicit TwoPairs(const std::string& time_of_day) {
    const auto simulation = simulation_of(
        "machine.model = 'excavator-22t'\ntruck.at_m = [0, 7]\n"
        "site = {size_m = [80, 80], world = 'earth', time_of_day = '" +
        time_of_day + "'}");
    scene = simulation->scene();
    frame = simulation->frame();
    add_second_pair(scene, frame, apart_m);
  }

  const Vec3 apart_m{0, -20, 0};
  Scene scene;
  Frame frame;
};

TEST(ManyMachines, EachBedShowsItsOwnLoad) {
  const TwoPairs site("noon");
  Studio studio(site.scene);
  const Camera above = Camera::looking({0, -3, 45}, {0, -3, 0}, 45);
  const Shot empty = studio.shoot(site.frame, above);
  for (const std::size_t truck : {1, 3}) {
    Frame loaded = site.frame;
    loaded.machines[truck].loads[0] =
        level_load(site.scene.machines[truck].beds[0].load_grid, 0.9F);
    const Shot shot = studio.shoot(loaded, above);
    const auto change = [&](std::size_t machine) {
      const Vec3 at_m = loaded.machines[machine].locate({0, {0, 0, 0.9}});
      return colour_difference(light_of(empty.colour_at(at_m)), light_of(shot.colour_at(at_m)));
    };
    EXPECT_GT(change(truck), 5);
    EXPECT_EQ(change(4 - truck), 0);
  }
}

TEST(ManyMachines, EachLightsItsOwnWorkAtNight) {
  const TwoPairs site("night");
  Studio studio(site.scene);
  const Shot shot = studio.shoot(site.frame, Camera::looking({0, -10, 45}, {0, -10, 0}, 45));
  const auto light = [&](const Vec3& at_m) { return light_of(shot.colour_at(at_m)).sum(); };
  const Vec3 work_m(6, 1.5, 0);
  EXPECT_GT(light(work_m), 3 * light({-12, -10, 0}));
  EXPECT_GT(light(work_m + site.apart_m), 3 * light({-12, -10, 0}));
}

TEST(ManyMachines, CamerasMirrorsAndLeversGoWithAChangeOfSeat) {
  const TwoPairs site("noon");
  Frame moved_over = site.frame;
  moved_over.seat = 2;
  for (const char* name : {"cab", "orbit", "bucket", "top"}) {
    const Vec3 shift_m = aim_camera(site.scene, moved_over, name).pose.translation() -
                         aim_camera(site.scene, site.frame, name).pose.translation();
    EXPECT_LT((shift_m - site.apart_m).norm(), 1e-6) << name;
  }

  std::optional<Studio> studio(std::in_place, site.scene);
  const auto from_cab = [&](const Frame& frame, double pitch_deg) {
    return studio->shoot(frame, aim_camera(site.scene, frame, "cab", {.pitch_deg = pitch_deg}));
  };
  const Shot fresh = from_cab(moved_over, 0);
  const int views = studio->renderer().rear_views_drawn();
  EXPECT_GT(views, 1);
  from_cab(site.frame, 0);
  EXPECT_EQ(studio->renderer().rear_views_drawn(), views);
  EXPECT_EQ(pixels_unlike(from_cab(moved_over, 0), fresh), 0);

  const Shot neutral = from_cab(moved_over, -45);
  const auto change_by = [&](const char* lever) {
    Frame pulled = moved_over;
    pulled.channels[find_channel(site.scene.channel_names, lever).value()] = 1;
    return pixels_unlike(neutral, from_cab(pulled, -45));
  };
  EXPECT_GT(change_by("second.lever.boom"), 100);
  EXPECT_EQ(change_by("lever.boom"), 0);
}

TEST(ManyMachines, OneFarFromTheSeatStillCastsItsShadow) {
  const TwoPairs site("noon");
  Studio studio(site.scene);
  const Vec3 knee_m = site.frame.machines[2].locate(site.scene.machines[2].side_line[1]);
  const Vec3& to_sun = site.scene.sky.to_sun;
  const Vec3 shaded_m = knee_m - to_sun * knee_m.z() / to_sun.z();
  const Shot shot =
      studio.shoot(site.frame, Camera::looking(shaded_m + Vec3(0, 2, 2), shaded_m, 20));
  Frame gone = site.frame;
  for (Pose& part : gone.machines[2].parts) part.pretranslate(Vec3(-30, 0, 0));
  EXPECT_LT(light_of(shot.colour_at(shaded_m)).sum(),
            0.7 * light_of(studio.shoot(gone, shot.camera).colour_at(shaded_m)).sum());
}

// A kind that the program does not have: two frames that bend in the middle, with the seat on the
// rear one and a wide blade, on a part of its own, on the front one.
const Box articulated_frame_m(Vec3(-1.2, -1, 0.5), Vec3(1.2, 1, 1.5));
const ToolShape articulated_blade{
    .shell = {.profile_m = {{0.3, -0.5}, {0, 0}, {0.2, 0.6}}, .width_m = 3, .side_plates = false}};

class ArticulatedLooks final : public MachineLooks {
 public:
  explicit ArticulatedLooks(Quality quality) : MachineLooks(quality) {
    for (const std::size_t part : {0, 1}) {
      add(part, Piece::Role::body, [](Model& model) {
        model.in({{0, 0, 1}, 0, 0, 0}).box(articulated_frame_m.min(), articulated_frame_m.max());
      });
    }
    add(2, Piece::Role::body, add_tool, articulated_blade);
  }
  void animate(const MachinePose& /*pose*/, const CabControls& /*controls*/) override {}
};

TEST(AnotherKind, IsDrawnFollowedAndPlannedFromItsDescriptionAlone) {
  Scene scene = plain_scene();
  MachineShape& shape = scene.machines.emplace_back();
  shape.parts = {"rear", "front", "blade"};
  shape.overview = {{1, {0, 0, 1}}, 4};
  shape.reach_m = 7;
  shape.seat = SeatShape{.eye_m = {0, 0, 2.5}, .cab_m = {Vec3(-1, -1, 1.5), Vec3(1, 1, 3)}};
  shape.tools = {{2, articulated_blade, {{2}, 2}}};
  shape.plan = {{PlanOutline::Fill::steel, {{0}, {1}, {2, {0, 1.5, 0}}}}};
  shape.make_looks = [](const Dimensions&, Quality quality) -> std::unique_ptr<MachineLooks> {
    return std::make_unique<ArticulatedLooks>(quality);
  };
  const Pose front = Eigen::Translation3d(1.5, 0, 0) * rotation_3d(0.6, Vec3::UnitZ()) *
                     Eigen::Translation3d(1.5, 0, 0);
  Frame frame;
  frame.machines = {{{Pose::Identity(), front, front * Eigen::Translation3d(2, 0, 0.5)}}};
  frame.seat = 0;

  Studio studio(scene);
  const Shot top = studio.shoot(frame, aim_camera(scene, frame, "top"));
  const auto is_blue = [&](const Vec3& at_m) {
    return top.colour_at(at_m)[2] > top.colour_at(at_m)[0] + 40;
  };
  EXPECT_TRUE(is_blue({0, 0, 1.5}));
  EXPECT_TRUE(is_blue(front * Vec3(0.9, 0, 1.5)));
  EXPECT_FALSE(is_blue({3.9, -0.5, 1.5})) << "where the front would be, were it straight";

  const Vec3 tip_m = frame.machines[0].locate(shape.tools[0].tip());
  for (const char* name : {"cab", "orbit", "bucket"}) {
    EXPECT_TRUE(studio.shoot(frame, aim_camera(scene, frame, name)).pixel_of(tip_m)) << name;
  }
  EXPECT_FALSE(rear_camera(scene, frame));
  EXPECT_THAT(draw_plan(scene, frame, {}), testing::HasSubstr("steel"));
}

}  // namespace

}  // namespace berm
