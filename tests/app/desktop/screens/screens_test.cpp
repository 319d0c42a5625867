#include "app/desktop/controls/profile_file.h"
#include "app/desktop/screens/cab_display.h"
#include "io/input_files.h"
#include "tests/app/desktop/screens_rig.h"

namespace berm {
namespace {

TEST_F(ScreensRig, TheMenuPausesAndItsChoicesAreKept) {
  const std::string damaged = "format = 1\npattern = 'isometric'\n";
  home.write("controls/default.toml", damaged);
  testing::internal::CaptureStderr();
  start();
  EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("default.toml:2"));
  EXPECT_EQ(read_text(home.path("controls/default.toml")), damaged);

  press({SDLK_ESCAPE});
  const Step paused = now();
  press({SDLK_UP, SDLK_UP, SDLK_UP, SDLK_RETURN, SDLK_DOWN, SDLK_DOWN, SDLK_RIGHT});
  EXPECT_EQ(load_settings().units, Units::us);
  press({SDLK_ESCAPE, SDLK_UP, SDLK_RETURN, SDLK_RIGHT});
  EXPECT_EQ(load_profile("default").pattern, Pattern::backhoe);
  EXPECT_EQ(desk.seat->profile().pattern, Pattern::backhoe);

  press({SDLK_ESCAPE, SDLK_UP, SDLK_UP, SDLK_RETURN});
  for (const char* text : {"../Żaneta", "ü"}) type(text);
  press({SDLK_BACKSPACE, SDLK_RETURN});
  EXPECT_EQ(load_settings().trainee, "../Żaneta");
  EXPECT_EQ(now(), paused);

  press({SDLK_ESCAPE});
  tick();
  send_key(SDLK_s, true, SDL_SCANCODE_S);
  tick(30);
  EXPECT_EQ(channel("lever.boom"), 1) << "the left hand has the boom now";
  desk.player.close();
  EXPECT_EQ(Records().history("../Żaneta").size(), 1);
}

TEST_F(ScreensRig, AKeyOfTheMachineIsNoShortcutWhateverItsLetter) {
  start();
  send_key(SDLK_g, true, SDL_SCANCODE_T);  // As in Colemak.
  draw();
  EXPECT_TRUE(desk.seat->controls().fast_travel);
  EXPECT_TRUE(load_settings().grade_colours);
  send_key(SDLK_g, true, SDL_SCANCODE_G);
  draw();
  EXPECT_FALSE(load_settings().grade_colours);
  send_key(U'п', true, SDL_SCANCODE_G);  // As in Russian.
  draw();
  EXPECT_TRUE(load_settings().grade_colours);
}

TEST_F(ScreensRig, ARecordingIsKnownForOneWhateverItIsCalled) {
  open({"sandbox"});
  tick();
  hold(SDL_SCANCODE_A, 0.2);
  desk.player.close();
  std::filesystem::copy_file(history().at(0).recording, home.path("DIG.BERM"));
  start({.name = home.path("DIG.BERM"), .live = false});
  press({SDLK_ESCAPE});
  choose({"Free dig"});
  EXPECT_THAT(seen(), testing::HasSubstr("Scenario\nsandbox"));
}

TEST_F(ScreensRig, TheMenuIsStillDrawnAfterAResize) {
  start();
  press({SDLK_ESCAPE});
  for (const Size resized : {Size{640, 360}, size, Size{480, 270}, Size{640, 360}, size}) {
    screens->draw(resized, step_s);
    // The chosen row is an amber bar, which a column a fifth of the way across passes through.
    const Picture picture = read_picture(resized);
    int amber = 0;
    for (int y = 0; y < resized.height; ++y) {
      const Rgb pixel = picture.at(resized.width / 5, y);
      if (pixel[0] > 230 && pixel[2] < 70) ++amber;
    }
    EXPECT_GT(amber, resized.height / 40) << resized.width;
  }
}

TEST_F(ScreensRig, AnyShapeOfWindowIsDrawnAndAGamepadAloneCanQuit) {
  VirtualDevice pad("Pad", SDL_JOYSTICK_TYPE_GAMECONTROLLER);
  start();
  for (const Size resized : {Size{1, 1}, Size{640, 40}, Size{40, 360}}) {
    tick();
    screens->draw(resized, step_s);
    EXPECT_THAT(screens->words(), testing::HasSubstr("Reach"));
  }
  for (const int button :
       {SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A}) {
    EXPECT_FALSE(desk.closing);
    pad.press(button, true);
    draw();
    pad.press(button, false);
  }
  EXPECT_TRUE(desk.closing);
}

TEST_F(DeskRig, GaugesGiveTheEdgesHeightOverTheDesignInEitherUnits) {
  open({home.write("trench.toml",
                   "[machine]\nmodel = 'excavator-22t'\n[[design.trench]]\n"
                   "from_m = [11, 0]\nto_m = [3, 0]\nwidth_m = 2\ndepth_m = 1\n")});
  const double above_m = channel("tip.z_m") + 1;
  const Gauge metric = read_gauges(desk.player.moment(), Units::metric).front();
  EXPECT_EQ(metric.label, "Above grade");
  EXPECT_NEAR(std::stod(metric.value), above_m, 0.005);
  const Gauge us = read_gauges(desk.player.moment(), Units::us).front();
  EXPECT_EQ(us.unit, "ft");
  EXPECT_NEAR(std::stod(us.value), above_m * 3.2808, 0.05);
}

}  // namespace
}  // namespace berm
