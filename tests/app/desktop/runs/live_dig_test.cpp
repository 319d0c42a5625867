#include <gmock/gmock.h>

#include "io/folders.h"
#include "render/cameras/cameras.h"
#include "render/core/ground_view.h"
#include "render/gl/device.h"
#include "render/gl/offscreen.h"
#include "render/renderer.h"
#include "scenarios/recording/recording.h"
#include "scenarios/simulation/summary.h"
#include "tests/app/desktop/desk_rig.h"
#include "training/runs/open.h"
#include "vehicles/kinds/excavator/linkage/functions.h"

namespace berm {
namespace {

/// The sandbox, with two sticks that have had their one move each.
class LiveDig : public DeskRig {
 protected:
  void SetUp() override {
    open({"sandbox"});
    for (VirtualDevice* stick : {&left, &right}) {
      for (const double reading : {0, -1, 0}) {
        stick->move(VirtualDevice::y, reading);
        tick();
      }
    }
  }

  /// In the ISO pattern.
  void hold(const PerFunction<double>& levers) {
    left.move(VirtualDevice::x, -levers.swing);
    left.move(VirtualDevice::y, levers.stick);
    right.move(VirtualDevice::x, -levers.bucket);
    right.move(VirtualDevice::y, levers.boom);
  }

  template <class Done>
  void hold_until(const PerFunction<double>& levers, Done done) {
    hold(levers);
    for (const Step give_up = now() + steps(10); !done(); tick()) ASSERT_LT(now(), give_up);
  }

  void hold_for(const PerFunction<double>& levers, double for_s) {
    hold(levers);
    tick(steps(for_s));
  }

  void dig_swing_and_dump() {
    hold_until({.boom = -0.6}, [&] { return channel("tip.z_m") < -0.3; });
    hold_for({.stick = 0.8}, 1.2);
    hold_for({.boom = 0.3, .stick = 0.3, .bucket = 1}, 2.4);
    hold_until({.boom = 1}, [&] { return channel("tip.z_m") > 2.6; });
    carried_kg = channel("bucket.load_kg");
    hold_until({.swing = 0.7}, [&] { return channel("swing.angle_deg") > 60; });
    hold_for({}, 1);
    hold_until({.boom = 0.7, .stick = -0.6, .bucket = -1},
               [&] { return channel("bucket.load_kg") < 0.04 * carried_kg; });
    hold_for({}, 3);
  }

  /// The lowest and the highest ground, as (x, y, rise).
  std::pair<Vec3, Vec3> hole_and_heap() {
    const Moment moment = desk.player.moment();
    const Site& site = moment.scene->site;
    const GroundView ground(site, moment.frame->ground);
    Vec3 hole = Vec3::Zero();
    Vec3 heap = Vec3::Zero();
    for (int row = 0; row < site.grid.rows; ++row) {
      for (int column = 0; column < site.grid.columns; ++column) {
        const GroundSample sample = ground.sample({column, row});
        const Vec3 here =
            at_height(site.grid.centre_m({column, row}), sample.z_m - sample.original_z_m);
        if (here.head<2>().norm() > 11 || here.x() < 0 || here.y() < -2) continue;
        if (here.z() < hole.z()) hole = here;
        if (here.z() > heap.z() && here.y() > 2) heap = here;
      }
    }
    return {hole, heap};
  }

  double carried_kg = 0;
  VirtualDevice left{"Twin"};
  VirtualDevice right{"Twin"};
};

TEST_F(LiveDig, TwoSticksLeaveAHoleAndAHeapAndARecordingOfBoth) {
  ASSERT_LT(hole_and_heap().second.z(), 0.01);
  dig_swing_and_dump();
  EXPECT_GT(carried_kg, 800);
  EXPECT_LT(channel("bucket.load_kg"), 0.05 * carried_kg);
  EXPECT_EQ(channel("soil.lost_kg"), 0);
  const auto [hole, heap] = hole_and_heap();
  EXPECT_LT(hole.z(), -0.3);
  EXPECT_NEAR(hole.y(), 0, 1) << "ahead of the machine";
  EXPECT_GT(heap.z(), 0.25);
  EXPECT_NEAR(degrees(std::atan2(heap.y(), heap.x())), channel("swing.angle_deg"), 10);

  const Moment live = desk.player.moment();
  desk.player.close();
  const std::string path = history().at(0).recording;
  const auto again = open_run(path, {});
  EXPECT_EQ(run_to_end(*again.simulation, again.next_commands).state_hash,
            Recording(path).about("state_hash"));

  open({.name = path, .live = false});
  desk.player.seek(live.frame->step);
  tick();
  constexpr Size size{320, 180};
  const OffscreenContext context(size);
  Renderer renderer(*live.scene, data_folder() / "shaders", Quality::low);
  const auto picture_of = [&](const Frame& frame) {
    renderer.draw(frame, aim_camera(*live.scene, frame, "top"), size);
    return read_picture(size);
  };
  const Picture seen_live = picture_of(*live.frame);
  const auto unlike_live = [&] {
    const Picture replayed = picture_of(*desk.player.moment().frame);
    int count = 0;
    for (std::size_t at = 0; at < size.pixels(); ++at) {
      if (std::abs(seen_live.pixels[at][0] - replayed.pixels[at][0]) > 16) ++count;
    }
    return count;
  };
  EXPECT_LT(unlike_live(), 30) << "a recording keeps places to 2 mm";

  desk.player.seek(0);
  tick();
  EXPECT_GT(unlike_live(), 500);
  EXPECT_GT(hole_and_heap().first.z(), -0.1) << "scrubbing back restores the ground";
  EXPECT_LT(hole_and_heap().second.z(), 0.01);
}

TEST_F(LiveDig, ALeverReachesTheValvesInOneStep) {
  const Step before = now();
  hold_for({.boom = 1}, step_s);
  EXPECT_EQ(now(), before + 1);
  EXPECT_EQ(channel("lever.boom"), 1);
}

TEST_F(LiveDig, TheRunWaitsForAnUnpluggedStick) {
  hold_for({.swing = 1}, 0.5);
  left.unplug();
  const Step unplugged = now();
  tick(30);
  EXPECT_EQ(now(), unplugged);
  left.plug();
  tick();
  EXPECT_EQ(now(), unplugged + 1);
  EXPECT_EQ(channel("lever.swing"), 0);
}

TEST_F(LiveDig, LostFocusReleasesTheKeysAndKeepsTheSticks) {
  send_key(SDLK_a, true, SDL_SCANCODE_A);
  hold_for({.boom = 1}, 0.4);
  ASSERT_EQ(channel("lever.swing"), 1);
  SDL_Event lost{};
  lost.type = SDL_WINDOWEVENT;
  lost.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
  SDL_PushEvent(&lost);
  hold_for({.boom = -1}, step_s);
  EXPECT_EQ(channel("lever.swing"), 0);
  EXPECT_EQ(channel("lever.boom"), -1);
  EXPECT_TRUE(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, SDL_FALSE));
}

TEST_F(LiveDig, AStallRumblesAndSquealsAndStartingASwingDoesNot) {
  hold_until({.swing = -1}, [&] { return channel("relief.flow") > 0.1; });
  EXPECT_FALSE(desk.player.moment().cues.stalled());
  hold_for({}, 2);
  hold_for({.bucket = -1}, 0.3);
  EXPECT_EQ(right.rumble(), 0);
  EXPECT_EQ(desk.player.moment().cues.relief, 0);
  hold_for({.bucket = -1}, 4);
  EXPECT_GT(right.rumble(), 0);
  EXPECT_TRUE(desk.player.moment().cues.stalled());
}

TEST_F(LiveDig, RecordsThatCannotBeWrittenLoseNoAttempt) {
  home.write("records", "a file where the folder should be");
  hold_for({.swing = 1}, 1);
  EXPECT_GT(channel("swing.angle_deg"), 2);
  desk.player.close();
  EXPECT_THAT(desk.player.take_messages(), testing::ElementsAre(testing::HasSubstr("waits in")));
  EXPECT_TRUE(history().at(0).waiting);
}

}  // namespace
}  // namespace berm
