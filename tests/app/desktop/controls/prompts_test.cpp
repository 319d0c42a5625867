#include "app/desktop/controls/prompts.h"

#include "tests/app/desktop/seat_rig.h"

namespace berm {
namespace {

class Prompting : public SeatRig {
 protected:
  std::string button(std::string_view control) { return prompt_for(seat, control).button; }
};

TEST_F(Prompting, AGamepadAloneWorksEverySwitchThatItIsAskedFor) {
  VirtualDevice pad("Pad", SDL_JOYSTICK_TYPE_GAMECONTROLLER);
  pad.move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
  pad.move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
  seat.set_switches({.key_on = false, .unlocked = false, .throttle = 0, .belt = false});
  read();
  EXPECT_EQ(button("belt"), "Click left stick");
  EXPECT_EQ(button("engine-key"), "Click right stick");
  EXPECT_EQ(button("throttle-up"), "Pad ↓");
  EXPECT_EQ(button("lock"), "B");
  EXPECT_EQ(button("hook"), "Pad ↑");
  for (const int pressed :
       {SDL_CONTROLLER_BUTTON_LEFTSTICK, SDL_CONTROLLER_BUTTON_RIGHTSTICK,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_DPAD_UP}) {
    tap(pad, pressed);
  }
  EXPECT_EQ(read(), Controls{.hooked = true});
  EXPECT_EQ(button("look-right"), "Pad →");
  pad.press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
  EXPECT_LT(read(1).gaze_deg, -120);
}

TEST_F(Prompting, ItNamesWhatIsInTheHandsAndFollowsThePattern) {
  EXPECT_EQ(button("boom-up"), "K");
  EXPECT_EQ(button("belt"), "F4");
  VirtualDevice left("Twin");
  VirtualDevice right("Twin");
  nudge(left);
  nudge(right);
  EXPECT_EQ(button("boom-up"), "Right stick ↓");
  EXPECT_EQ(button("belt"), "Left button 3");
  EXPECT_EQ(button("hook"), "Right button 5");
  EXPECT_EQ(button("travel"), "↑↓←→") << "there are no pedals";
  tap(left, 2);
  tap(right, 4);
  EXPECT_EQ(read(), (Controls{.hooked = true, .belt = false}));

  seat.set_profile({.pattern = Pattern::backhoe});
  seat.keyboard().set(SDL_SCANCODE_W, true);
  read(0.3);
  EXPECT_EQ(button("boom-up"), "S");
}

}  // namespace
}  // namespace berm
