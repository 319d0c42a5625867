#include "sim/core/latest_event.h"
#include "tests/app/desktop/screens_rig.h"

namespace berm {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// An exercise under the site's rules, with a power line across the front of the machine.
class Observing : public ScreensRig {
 protected:
  void begin(const std::string& more = "") {
    home.write("exercises/yard.toml", R"(format = 1
      site.size_m = [30, 30]
      machine.model = "excavator-22t"
      prop = [{ kind = "power-line", path_m = [[6, -14], [6, 14]], height_m = 11.5 }]
      [exercise]
      rulebook = "site"
      briefing = "Track back."
      goal_text = "Go back ten metres."
      goal = { channel = "base.x_m", max = -10 }
      )" + more);
    start({.name = "yard", .opening = Programme::Opening::at_once});
  }

  std::string camera_name() {
    const Moment moment = desk.player.moment();
    return screens->viewpoint().name(*moment.scene, *moment.frame);
  }

  Pose eye() {
    const Moment moment = desk.player.moment();
    return screens->viewpoint()
        .camera(*moment.scene, *moment.cabs, *moment.frame, {}, desk.seat->head())
        .pose;
  }

  double pitch_deg() { return degrees(std::asin(eye().linear()(2, 0))); }

  void hold_button(VirtualDevice& device, int button, double for_s) {
    device.press(button, true);
    tick(steps(for_s));
    draw();
    device.press(button, false);
    tick();
  }

  void go_outside() {
    press({SDLK_c});
    ASSERT_NE(camera_name(), "cab");
  }

  /// Boom up and stick out, as fast as they go.
  static void reach_for_the_wire(bool held) {
    for (const SDL_Scancode key : {SDL_SCANCODE_K, SDL_SCANCODE_W})
      send_key(SDLK_UNKNOWN, held, key);
  }

  void reverse() {
    hold(SDL_SCANCODE_DOWN, 2);
    ASSERT_LT(channel("base.x_m"), -0.6);
  }

  void expect_to_reverse_freely() {
    reverse();
    EXPECT_EQ(channel("travel.blind_m"), 0);
    EXPECT_EQ(channel("travel.unwarned_m"), 0);
    EXPECT_EQ(latest_event(*desk.player.moment().frame->events, "deduction"), nullptr);
  }
};

TEST_F(Observing, KeysLookRoundAndWarnFromAnOutsideCamera) {
  begin();
  go_outside();
  for (const SDL_Scancode key : {SDL_SCANCODE_Q, SDL_SCANCODE_E, SDL_SCANCODE_H}) hold(key, 1.2);
  expect_to_reverse_freely();
}

TEST_F(Observing, AGamepadDoesTheSame) {
  VirtualDevice pad("Pad", SDL_JOYSTICK_TYPE_GAMECONTROLLER);
  pad.read_as_untouched();
  begin();
  go_outside();
  for (const int button : {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                           SDL_CONTROLLER_BUTTON_A}) {
    hold_button(pad, button, 1.2);
  }
  expect_to_reverse_freely();
}

TEST_F(Observing, SticksDoTheSameByAButtonOrAHat) {
  VirtualDevice left("Twin");
  VirtualDevice right("Twin");
  begin();
  for (VirtualDevice* stick : {&left, &right}) {
    for (const double reading : {-1, 0}) {
      stick->move(VirtualDevice::y, reading);
      tick();
    }
  }
  go_outside();
  hold_button(right, 2, 0.6);
  left.point_hat(SDL_HAT_RIGHT);
  tick(steps(1.2));
  left.point_hat(SDL_HAT_CENTERED);
  hold_button(left, 0, 0.2);
  expect_to_reverse_freely();
}

TEST_F(Observing, CirclingTheMachineWithTheMouseIsNoLook) {
  begin();
  go_outside();
  desk.gestures->push_back({.kind = Gesture::Kind::press});
  for (const double x_px : {150, -150}) {
    desk.gestures->push_back({.kind = Gesture::Kind::move, .at_px = {x_px, 0}});
    draw();
    ASSERT_GT(std::abs(screens->viewpoint().turned_deg()), 90);
  }
  reverse();
  EXPECT_THAT(seen(), HasSubstr("Reversed without looking"));
}

TEST_F(Observing, TheHeadTiltsAndLeansWhileAKeyOrAPadIsHeld) {
  VirtualDevice pad("Pad", SDL_JOYSTICK_TYPE_GAMECONTROLLER);
  pad.read_as_untouched();
  begin();
  const Vec3 upright_m = eye().translation();
  hold(SDL_SCANCODE_R, 0.7);
  EXPECT_GT(pitch_deg(), 45);
  hold(SDL_SCANCODE_F, 1.2);
  EXPECT_LT(pitch_deg(), -45);
  hold(SDL_SCANCODE_X, 0.7);
  EXPECT_LT(eye().translation().y(), upright_m.y() - 0.15);

  hold_button(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
  EXPECT_GT(pitch_deg(), 45);
  EXPECT_FALSE(desk.seat->controls().hooked) << "only a tap works the hook";
  tick(steps(1));
  EXPECT_LT((eye().translation() - upright_m).norm(), 0.02);

  desk.gestures->push_back({.kind = Gesture::Kind::right_drag, .by_px = {-100, 0}});
  draw();
  EXPECT_GT(eye().translation().y(), upright_m.y() + 0.15);
}

TEST_F(Observing, TheWarningOfAWireComesInTimeToStop) {
  begin();
  EXPECT_THAT(seen(), Not(HasSubstr("Power line")));
  reach_for_the_wire(true);
  for (; desk.player.moment().cues.buzzer == 0; tick()) ASSERT_LT(seconds(now()), 8);
  EXPECT_THAT(seen(), AllOf(HasSubstr("Power line: "), HasSubstr("Keep 3.05 m away.")));
  tick(steps(0.25));  // The time to react.
  reach_for_the_wire(false);
  tick(steps(1));
  EXPECT_GT(channel("clearance.line_m"), 3.05);
  EXPECT_TRUE(desk.player.moment().in_hand());

  reach_for_the_wire(true);
  tick(steps(3));
  EXPECT_THAT(seen(), HasSubstr("Too near a power line"));
}

TEST_F(Observing, TheBuzzerRestsWhileTheBoomStandsWellClear) {
  begin();
  for (int nudge = 0; channel("clearance.line_m") > 4.5; ++nudge) {
    ASSERT_LT(nudge, 60);
    hold(SDL_SCANCODE_K, 0.25);
  }
  tick(steps(2));
  EXPECT_THAT(seen(), HasSubstr("Power line: 4."));
  EXPECT_EQ(desk.player.moment().cues.buzzer, 0);
}

TEST_F(Observing, WithoutAidsThereIsNoWarningDepthSectionOrOutsideCamera) {
  begin("aids = false");
  press({SDLK_c, SDLK_2, SDLK_3});
  EXPECT_EQ(camera_name(), "cab");
  EXPECT_THAT(seen(), AllOf(HasSubstr("the view stays in the cab"), HasSubstr("Pump"),
                            Not(HasSubstr("Reach")), Not(HasSubstr("Height"))));
  press({SDLK_F9});
  EXPECT_THAT(seen(), AllOf(Not(HasSubstr("Score")), Not(HasSubstr("tip.z_m"))));
  press({SDLK_F9});
  screens->draw_panel_window(size);
  EXPECT_THAT(screens->panel_words(), AllOf(HasSubstr("Pause"), HasSubstr("are hidden"),
                                            Not(HasSubstr("Score")), Not(HasSubstr("tip.z_m"))));

  reach_for_the_wire(true);
  for (; channel("clearance.line_m") > 3.6; tick()) ASSERT_LT(seconds(now()), 8);
  EXPECT_EQ(desk.player.moment().cues.buzzer, 0);
  EXPECT_THAT(seen(), Not(HasSubstr("Power line")));
}

}  // namespace
}  // namespace berm
