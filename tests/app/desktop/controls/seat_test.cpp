#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "tests/app/desktop/seat_rig.h"
#include "vehicles/kinds/excavator/linkage/functions.h"

namespace berm {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
constexpr int x_axis = VirtualDevice::x;
constexpr int y_axis = VirtualDevice::y;

class TwinSticks : public SeatRig {
 protected:
  void SetUp() override {
    nudge(left);
    nudge(right);
  }

  Levers levers_with(VirtualDevice& stick, int axis, double reading) {
    stick.move(axis, reading);
    const Levers levers = read().levers;
    stick.move(axis, 0);
    read();
    return levers;
  }

  // The right is plugged in first, so that order alone would get them wrong.
  VirtualDevice right{"Twin"};
  VirtualDevice left{"Twin"};
};

TEST_F(TwinSticks, WorkBothPatternsAxisByAxis) {
  for (const Pattern pattern : {Pattern::iso, Pattern::backhoe}) {
    seat.set_profile({.pattern = pattern});
    read();
    const bool iso = pattern == Pattern::iso;
    for (const double way : {1.0, -1.0}) {  // Right or back, then left or forward.
      EXPECT_EQ(levers_with(left, x_axis, way), levers_at({.swing = -way}));
      EXPECT_EQ(levers_with(right, x_axis, way), levers_at({.bucket = -way}));
      EXPECT_EQ(levers_with(iso ? left : right, y_axis, way), levers_at({.stick = way}));
      EXPECT_EQ(levers_with(iso ? right : left, y_axis, way), levers_at({.boom = way}));
    }
  }
}

TEST_F(TwinSticks, HaveADeadZoneACurveAndInversion) {
  Profile profile{.dead_zone = 0.17, .curve = 1};
  profile.inverted.at(index_of(Input::right_stick_back) / 2) = true;
  seat.set_profile(profile);
  read();
  EXPECT_EQ(levers_with(left, y_axis, 0.16), Levers{});
  EXPECT_NEAR(levers_with(left, y_axis, 0.57)[Function::stick], 0.5 * 0.5 * 0.5, 1e-3);
  EXPECT_EQ(levers_with(right, y_axis, 1)[Function::boom], -1);
}

TEST_F(TwinSticks, UnpluggingAtFullDeflectionNeutralisesAndPauses) {
  right.move(y_axis, -1);
  left.move(x_axis, 1);
  ASSERT_EQ(read().levers, levers_at({.boom = -1, .swing = -1}));
  right.unplug();
  EXPECT_EQ(read().levers, Levers{});
  EXPECT_TRUE(seat.holds_run());
  EXPECT_THAT(seat.notice()->title, HasSubstr("Right stick is unplugged"));

  right.plug();
  EXPECT_FALSE(read().unlocked) << "the left is still held over";
  EXPECT_FALSE(seat.holds_run());
  left.move(x_axis, 0);
  EXPECT_TRUE(read().unlocked);
  EXPECT_EQ(levers_with(right, y_axis, 1), levers_at({.boom = 1}));
}

TEST_F(TwinSticks, RepluggedInTheOtherOrderTakeOneMove) {
  ASSERT_EQ(seat.devices().at(0).identity, seat.devices().at(1).identity);
  left.unplug();
  right.unplug();
  read();
  left.plug();
  read();
  right.plug();
  EXPECT_EQ(levers_with(right, x_axis, 1), Levers{});
  EXPECT_TRUE(seat.holds_run());
  EXPECT_EQ(seat.notice()->title, "Push the left stick forward");

  EXPECT_EQ(levers_with(left, y_axis, -1), Levers{}) << "the check itself moves nothing";
  EXPECT_FALSE(seat.holds_run());
  EXPECT_EQ(levers_with(left, x_axis, -1), levers_at({.swing = 1}));
  EXPECT_EQ(levers_with(right, x_axis, -1), levers_at({.bucket = 1}));
}

TEST_F(TwinSticks, TheKeyboardCanStandInForOneThatStaysUnplugged) {
  right.unplug();
  read();
  seat.do_without_missing();
  read();
  seat.keyboard().set(SDL_SCANCODE_K, true);
  left.move(y_axis, 1);
  EXPECT_EQ(read(0.5).levers, levers_at({.boom = 1, .stick = 1}));
}

TEST_F(TwinSticks, WorkMenusAndNotTheMachineWhileParked) {
  seat.park(true);
  left.move(y_axis, 1);
  left.press(0, true);
  EXPECT_EQ(read(), Controls{.unlocked = false});
  EXPECT_THAT(seat.take_keys(), ElementsAre(SDLK_RETURN, SDLK_DOWN));
  seat.park(false);
  EXPECT_EQ(read(), Controls{.unlocked = false});
}

TEST_F(TwinSticks, Rumble) {
  devices.rumble(0.5);
  EXPECT_NEAR(left.rumble(), UINT16_MAX / 2.0, 1);
}

TEST_F(TwinSticks, NoSequenceOfEventsUnlocksWithALeverOver) {
  EXPECT_TRUE(rc::check([&] {
    for (const int event : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 12))) {
      const bool was_unlocked = seat.controls().unlocked;
      VirtualDevice& stick = event % 2 == 0 ? left : right;
      if (event < 6) stick.move(y_axis, std::floor(event / 2.0) - 1);
      if (event == 6 || event == 7) {
        stick.unplug();
        stick.plug();
      }
      seat.keyboard().set(SDL_SCANCODE_SPACE, event == 8);
      seat.keyboard().set(SDL_SCANCODE_A, event == 9);
      seat.park(event == 10);
      if (!read().unlocked || !was_unlocked) RC_ASSERT(seat.controls().levers == Levers{});
    }
  }));
}

TEST_F(SeatRig, AStickThatRestsOffCentreDoesNotCreep) {
  VirtualDevice stick("Cheap");
  stick.move(x_axis, 0.22);
  nudge(stick);
  EXPECT_TRUE(read().unlocked);
  EXPECT_EQ(read().levers, Levers{});
  stick.move(x_axis, 1);
  EXPECT_EQ(read().levers[Function::swing], -1);
  stick.move(x_axis, -1);
  EXPECT_EQ(read().levers[Function::swing], 1);
}

TEST_F(SeatRig, AGamepadWorksWithNoSetUp) {
  VirtualDevice pad("Pad", SDL_JOYSTICK_TYPE_GAMECONTROLLER);
  pad.move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
  pad.move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
  ASSERT_TRUE(read().unlocked);
  EXPECT_FALSE(seat.notice());
  pad.move(SDL_CONTROLLER_AXIS_LEFTX, -1);
  pad.move(SDL_CONTROLLER_AXIS_RIGHTY, 1);
  pad.move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
  pad.press(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
  EXPECT_EQ(read().levers, levers_at({.boom = 1, .swing = 1, .left_track = 1, .right_track = -1}));

  pad.unplug();
  EXPECT_EQ(read().levers, Levers{});
  EXPECT_TRUE(seat.holds_run());
  pad.plug();
  read();
  EXPECT_FALSE(seat.holds_run());
}

TEST_F(SeatRig, KeysMoveTheLeversAtTheSpeedOfAHand) {
  ASSERT_TRUE(read().unlocked) << "no joystick is not an error";
  for (const SDL_Scancode key : {SDL_SCANCODE_W, SDL_SCANCODE_J, SDL_SCANCODE_LEFT}) {
    seat.keyboard().set(key, true);
  }
  EXPECT_THAT(read(0.1).levers[Function::bucket],
              testing::AllOf(testing::Gt(0.1), testing::Lt(0.5)));
  EXPECT_EQ(read(0.3).levers,
            levers_at({.stick = -1, .bucket = 1, .left_track = -1, .right_track = 1}));
  seat.keyboard().set(SDL_SCANCODE_LSHIFT, true);
  EXPECT_EQ(read(0.3).levers[Function::bucket], 0.4);
}

TEST_F(SeatRig, TheBriefestTapWorksTheLock) {
  read();
  seat.keyboard().set(SDL_SCANCODE_SPACE, true);
  seat.keyboard().set(SDL_SCANCODE_SPACE, false);
  EXPECT_FALSE(read(0.1).unlocked);
  seat.keyboard().set(SDL_SCANCODE_I, true);
  seat.keyboard().set(SDL_SCANCODE_SPACE, true);
  EXPECT_FALSE(read(0.1).unlocked);
  EXPECT_THAT(seat.notice()->detail, HasSubstr("Boom down"));
  seat.keyboard().set(SDL_SCANCODE_I, false);
  EXPECT_TRUE(read(0.2).unlocked);
}

}  // namespace
}  // namespace berm
