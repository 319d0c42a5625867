#include "app/desktop/controls/setup_guide.h"

#include <gmock/gmock.h>

#include "app/desktop/controls/profile_file.h"
#include "scenarios/files/input_files.h"
#include "tests/app/desktop/own_home.h"
#include "tests/app/desktop/seat_rig.h"
#include "tests/support/input_errors.h"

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
  EXPECT_EQ(read(), (Controls{.levers = {.stick = -1, .bucket = 1}, .horn = true}));
  left.move(3, -0.7);
  EXPECT_EQ(read().levers.stick, 1);
  pedals.move(1, 0);
  EXPECT_NEAR(read().levers.right_track, 0.46, 0.01) << "0 is half of its travel";
}

TEST_F(OddCab, APedalThatReadsZeroUntilTouchedIsAtRest) {
  seat.set_profile(follow_the_guide());
  pedals.unplug();
  EXPECT_EQ(read().levers, Levers{});
  pedals.plug();
  EXPECT_EQ(read(0.1), Controls{});
  pedals.move(0, 1);
  EXPECT_EQ(read().levers, Levers{.left_track = 1});
}

TEST_F(OddCab, TheGuideRefusesOneMoveForTwoInputs) {
  work(left, 1, -1, 0);
  work(left, 1, -1, 0);
  EXPECT_EQ(guide.asked(), Input::left_stick_back);
  EXPECT_EQ(guide.taken_by(), Input::left_stick_forward);
}

TEST_F(OddCab, AProfileIsSavedWhole) {
  Profile profile = follow_the_guide();
  profile.pattern = Pattern::backhoe;
  profile.inverted.at(3) = true;
  save_profile("cab", profile);
  EXPECT_EQ(load_profile("cab"), profile);
  EXPECT_THAT(profile_names(), testing::ElementsAre("cab"));
}

TEST(ProfileFile, ADamagedOneIsReportedAndKept) {
  OwnHome home;
  const std::string damaged = "pattern = 'iso'\n[[device]]\nname = \"Sti";
  home.write("controls/cab.toml", damaged);
  EXPECT_THAT(input_error_of([] { load_profile("cab"); }), testing::HasSubstr("cab.toml:3"));
  save_profile("cab", {});
  EXPECT_EQ(read_text(home.path("controls/cab.toml.damaged")), damaged);
  EXPECT_EQ(load_profile("cab"), Profile{});
}

}  // namespace
}  // namespace berm
