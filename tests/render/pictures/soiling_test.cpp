#include <gtest/gtest.h>

#include "scenarios/recording/recorder.h"
#include "scenarios/recording/replay.h"
#include "tests/render/pictures/studio.h"
#include "tests/support/scratch_folder.h"
#include "training/assessor/assessor.h"
#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

namespace berm {
namespace {

/// One bucket, dug through a thin grey crust into a soil of a colour that nothing else has.
std::unique_ptr<Simulation> dig_in(const std::string& colour) {
  return simulation_of(R"(format = 1
    machine.model = "excavator-22t"
    script = [{ do = "dig", from_m = [8, 0], to_m = [5, 0], depth_m = 0.5 }]
    [site]
    size_m = [30, 30]
    grain_m = 0.12
    layer = [{ soil = "crust", thickness_m = 0.03 }, { soil = "dyed" }]
    [soil]
    crust = { base = "loam", look.colour = "#808080" }
    dyed = { base = "clay", look.colour = ")" +
                       colour + "\" }");
}

class SoiledSteel : public testing::Test {
 protected:
  /// Into the mouth of the bucket, or else at the boom, as they stood at the start.
  Picture picture_of(std::size_t part, const std::vector<Coat>& coats) {
    Frame frame = start;
    frame.machines[0].coats = coats;
    const Pose& pose = frame.machines[0].parts[part];
    const Camera camera =
        part == excavator_part::bucket
            ? Camera::looking(pose * Vec3(0.9, 0.3, -2), pose * Vec3(0.9, 0, 0.4), 45)
            : Camera::looking(pose * Vec3(3, 4, 0.8), pose * Vec3(3, 0, 0.8), 30);
    return studio.shoot(frame, camera, View::final, {240, 180}).picture;
  }

  static Scene under_a_plain_sky(Scene scene) {
    scene.sky = {};
    return scene;
  }

  std::unique_ptr<Simulation> simulation = dig_in("#30b030");
  Frame start = simulation->frame();
  Studio studio{under_a_plain_sky(simulation->scene())};
};

bool is_green(const Rgb& colour) { return colour[1] > 1.4 * std::max(colour[0], colour[2]) + 4; }
bool is_magenta(const Rgb& colour) { return std::min(colour[0], colour[2]) > 1.4 * colour[1] + 4; }

TEST_F(SoiledSteel, DirtHasTheColourOfTheSoilThatWasDugAndIsAbsentBefore) {
  const auto dug = [](Simulation& digging) {
    run_until(digging, [] { return false; });
    return digging.frame().machines[0].coats;
  };
  const Picture before = picture_of(excavator_part::bucket, start.machines[0].coats);
  const std::vector<Coat> of_green = dug(*simulation);
  const Picture green = picture_of(excavator_part::bucket, of_green);
  const Picture magenta = picture_of(excavator_part::bucket, dug(*dig_in("#b030b0")));
  RecordProperty("green_pixels", std::to_string(std::ranges::count_if(green.pixels, is_green)));
  EXPECT_EQ(std::ranges::count_if(before.pixels, is_green), 0);
  EXPECT_GT(std::ranges::count_if(green.pixels, is_green), 2000);
  EXPECT_EQ(std::ranges::count_if(green.pixels, is_magenta), 0);
  EXPECT_GT(std::ranges::count_if(magenta.pixels, is_magenta), 2000);
  EXPECT_EQ(std::ranges::count_if(magenta.pixels, is_green), 0);
  EXPECT_EQ(std::ranges::count_if(picture_of(excavator_part::boom, of_green).pixels, is_green), 0);
}

TEST_F(SoiledSteel, IsTheSameAfterSeekingInARecordingAndAfterRestoring) {
  ScratchFolder folder;
  Recorder recorder(*simulation, folder.path("dig.berm"), RecordingKind::run);
  ASSERT_TRUE(run_until(*simulation, [&] { return simulation->now() == steps(4); }));
  recorder.finish();
  const Picture live = picture_of(excavator_part::bucket, simulation->frame().machines[0].coats);
  ASSERT_GT(std::ranges::count_if(live.pixels, is_green), 500);

  Replay replay(folder.path("dig.berm"), 1, make_assessor);
  const auto shown = [&](const Frame& frame) {
    return picture_of(excavator_part::bucket, frame.machines[0].coats).pixels;
  };
  EXPECT_TRUE(shown(replay.frame_at(steps(4))) == live.pixels);
  EXPECT_EQ(std::ranges::count_if(shown(replay.frame_at(0)), is_green), 0);
  const std::string state = simulation->save();
  const auto restored = dig_in("#30b030");
  restored->restore(state);
  EXPECT_TRUE(shown(restored->frame()) == live.pixels);
}

}  // namespace
}  // namespace berm
