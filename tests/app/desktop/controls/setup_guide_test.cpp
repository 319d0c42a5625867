#include "app/desktop/controls/setup_guide.h"

#include <gmock/gmock.h>

#include "app/desktop/controls/profile_file.h"
#include "io/input_files.h"
#include "tests/app/desktop/own_home.h"
#include "tests/app/desktop/seat_rig.h"
#include "tests/support/input_errors.h"
#include "vehicles/kinds/excavator/linkage/functions.h"

namespace berm {
namespace {

/// Sticks that are wired oddly, rest off centre and fall short of their ends; and two pedals that
/// rest at an end stop.
class OddCab : public SeatRig {
 protected:
  void wait() {
    for (int step = 0; step < steps(0.6); ++step) guide.update(devices.read(), step_s);
  }

  void work(VirtualDevice& device, int axis, double end, double rest) {
    wait();
    device.move(axis, end);
    wait();
    device.move(axis, rest);
    wait();
  }

  Profile follow_the_guide() {
    left.move(3, 0.25);
    work(left, 3, 0.9, 0.25);
    work(left, 3, -0.7, 0.25);
    for (const double end : {-1, 1}) work(left, 2, end, 0);
    for (const double end : {-1, 1}) work(right, 1, end, 0);
    for (const double end : {1, -1}) work(right, 0, end, 0);
    for (const int pedal : {0, 1}) {
      work(pedals, pedal, 1, -1);
      work(right, 0, 1, 0);  // It has no reverse, and a stick says so.
    }
    wait();
    for (const bool down : {true, false}) {
      right.press(4, down);
      wait();
    }
    while (!guide.done()) guide.skip();
    return {.curve = 0, .mounts = guide.mounts()};
  }

  OwnHome home;
  SetupGuide guide;
  VirtualDevice pedals{"Pedals"};
  VirtualDevice left{"Joystick \"Ærø\""};
  VirtualDevice right{"Other"};
};

TEST_F(OddCab, TheGuideMeasuresRestAndBothEnds) {
  seat.set_profile(follow_the_guide());
  EXPECT_EQ(read(), Controls{});
  left.move(3, 0.9);
  right.move(0, -1);
  right.press(4, true);
  EXPECT_EQ(read(), (Controls{.levers = levers_at({.stick = -1, .bucket = 1}), .horn = true}));
  left.move(3, -0.7);
  EXPECT_EQ(read().levers[Function::stick], 1);
  pedals.move(1, 0);
  EXPECT_NEAR(read().levers[Function::right_track], 0.46, 0.01) << "0 is half of its travel";
}

TEST_F(OddCab, APedalThatReadsZeroUntilTouchedIsAtRest) {
  seat.set_profile(follow_the_guide());
  pedals.unplug();
  EXPECT_EQ(read().levers, Levers{});
  pedals.plug();
  EXPECT_EQ(read(0.1), Controls{});
  pedals.move(0, 1);
  EXPECT_EQ(read().levers, levers_at({.left_track = 1}));
}

TEST_F(OddCab, TheGuideRefusesOneMoveForTwoInputs) {
  work(left, 1, -1, 0);
  work(left, 1, -1, 0);
  EXPECT_EQ(guide.asked(), Input::left_stick_back);
  EXPECT_EQ(guide.taken_by(), Input::left_stick_forward);
}

TEST_F(OddCab, TheGuideTakesNeitherAnUntouchedDeviceNorItsFirstReportForAMove) {
  for (VirtualDevice* device : {&pedals, &left, &right}) device->read_as_untouched();
  wait();
  left.report_all_at(0.02);
  right.report_all_at(0.02);
  right.move(2, 1);       // A throttle that was left open.
  pedals.move(0, -0.99);  // A foot brushes it.
  wait();
  EXPECT_FALSE(guide.letting_go());

  work(left, 1, -1, 0.02);
  ASSERT_EQ(guide.asked(), Input::left_stick_back);
  const Binding bound = guide.mounts().at(0).bindings.at(0);
  EXPECT_EQ(bound.number, 1);
  EXPECT_NEAR(bound.rest, 0.02, 1e-4);
  EXPECT_EQ(bound.end, -1);
}

TEST_F(OddCab, TheGuideIgnoresATabletsPen) {
  VirtualDevice tablet("Wacom Intuos S Pen", SDL_JOYSTICK_TYPE_UNKNOWN);
  work(tablet, 1, -1, 0);
  EXPECT_EQ(guide.asked(), Input::left_stick_forward);
  EXPECT_THAT(guide.mounts(), testing::IsEmpty());
}

TEST_F(OddCab, TheGuideBindsAHeadTrackersAxesAndTheProfileKeepsThem) {
  VirtualDevice tracker("opentrack headpose", SDL_JOYSTICK_TYPE_UNKNOWN);
  const auto bind = [&](Input input, int axis, double end) {
    while (guide.asked() != input) guide.skip();
    work(tracker, axis, end, 0);
  };
  bind(Input::look_left, 3, -1);
  bind(Input::look_up, 4, 1);
  bind(Input::lean_right, 0, 1);
  save_profile("cab", {.dead_zone = 0, .curve = 0, .mounts = guide.mounts()});
  seat.set_profile(load_profile("cab"));
  tracker.move(3, -0.485);  // Half of full travel, which is 0.97.
  tracker.move(4, 0.485);
  tracker.move(0, 1);
  EXPECT_EQ(read(1).gaze_deg, 70);
  EXPECT_NEAR(seat.head().up, 0.5, 1e-3);
  EXPECT_EQ(seat.head().lean, Vec2(0, -1));
}

TEST_F(OddCab, AProfileIsSavedWhole) {
  Profile profile = follow_the_guide();
  profile.pattern = Pattern::backhoe;
  profile.inverted.at(3) = true;
  save_profile("cab", profile);
  EXPECT_EQ(load_profile("cab"), profile);
  EXPECT_THAT(profile_names(), testing::ElementsAre("cab"));
}

}  // namespace
}  // namespace berm
