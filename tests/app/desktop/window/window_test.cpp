#include "app/desktop/window/window.h"

#include <gtest/gtest.h>

#include <csignal>
#include <future>

#include "app/desktop/core/readings.h"
#include "tests/app/desktop/own_home.h"
#include "training/records/records.h"

namespace berm {
namespace {

/// The deadline is only so that a fault ends the test.
template <class Condition>
bool comes_true(Condition condition) {
  for (int tries = 0; tries < 12'000 && !condition(); ++tries) SDL_Delay(10);
  return condition();
}

TEST(Window, AnswersWhileThePictureIsStalledPausesWhenMinimisedAndEndsAtCtrlC) {
  const OwnHome home;
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  EXPECT_FALSE(has_display());
  setenv("ALSOFT_DRIVERS", "null", 1);
  // SDL leaves alone a signal that is ignored, as this one is in a shell's background job.
  std::signal(SIGINT, SIG_DFL);
  Desk desk;
  desk.player.open_now({"sandbox"});
  std::future<void> window = std::async(std::launch::async, [&] { run_window(desk); });
  const auto channel = [&](std::string_view name) {
    const Moment moment = desk.player.moment();
    return Readings(*moment.scene, *moment.frame).find(name).value();
  };

  EXPECT_TRUE(
      comes_true([&] { return channel("hydraulics.unlocked") == 1 && channel("time_s") > 0; }));
  {
    // Every picture places the ears, so none can be finished now.
    const auto stall = desk.ears.lock();
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.keysym.scancode = SDL_SCANCODE_D;
    SDL_PushEvent(&event);
    EXPECT_TRUE(comes_true([&] { return channel("swing.angle_deg") < -5; }));
  }

  SDL_Event minimised{};
  minimised.type = SDL_WINDOWEVENT;
  minimised.window.event = SDL_WINDOWEVENT_MINIMIZED;
  SDL_PushEvent(&minimised);
  EXPECT_TRUE(comes_true([&] { return !desk.player.moment().moving; }));
  desk.gestures->push_back({.key = SDLK_RETURN, .by_device = true});
  EXPECT_TRUE(comes_true([&] { return desk.gestures->empty(); })) << "nothing waits for the menu";

  std::raise(SIGINT);
  window.get();
  desk.player.close();
  EXPECT_TRUE(Records().history("Guest").at(0).finished);
}

}  // namespace
}  // namespace berm
