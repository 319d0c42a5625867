#include "sim/core/latest_event.h"
#include "tests/app/desktop/training/lesson_rig.h"

namespace berm {
namespace {

using testing::HasSubstr;

TEST_F(LessonRig, TheInstructorActsOnAnAttemptWithKeysThatMoveNothing) {
  write_lesson();
  start({.name = "swing", .opening = Programme::Opening::at_once});
  const auto detail_of = [&](std::string_view kind) {
    const Event* event = latest_event(*desk.player.moment().frame->events, kind);
    return event == nullptr ? "none" : event->detail;
  };
  press({SDLK_F9});
  for (const SDL_Scancode place : {SDL_SCANCODE_D, SDL_SCANCODE_UP})
    send_key(SDLK_UNKNOWN, true, place);
  tick(steps(0.5));
  EXPECT_EQ(desk.seat->controls().levers, Levers{});
  EXPECT_THAT(seen(), HasSubstr("pump.pressure_mpa"));

  choose({"Fault", "Inject it", "Send in a worker", "Visibility", "60 m"});
  EXPECT_EQ(detail_of("fault"), "boom: drift");
  EXPECT_EQ(desk.player.moment().frame->workers.size(), 1);
  EXPECT_EQ(detail_of("visibility"), "60");

  tick(steps(11));
  const Step before = now();
  choose({"Rewind"});
  EXPECT_LE(now(), before - steps(10));
  EXPECT_THAT(seen(), HasSubstr("Paused by the instructor"));
  EXPECT_EQ(detail_of("fault"), "none");
  EXPECT_EQ(history().at(0).outcome(), "does not count") << "what came before is kept";

  choose({"Resume"});
  press({SDLK_ESCAPE});
  swing_to_the_mark_and_lock();
  EXPECT_THAT(seen(), HasSubstr("Does not count\nIt was rewound"));
}

TEST_F(LessonRig, ANoteMadeInThePanelsOwnWindowDuringAPauseReachesTheDebrief) {
  constexpr Uint32 second_window = 7;
  write_lesson();
  start({.name = "swing", .opening = Programme::Opening::at_once});
  reader.set_panel_window(second_window);
  const auto strike = [&](SDL_Keycode key, SDL_Scancode place, int times = 1) {
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.windowID = second_window;
    event.key.keysym = {place, key, 0, 0};
    for (; times > 0; --times) SDL_PushEvent(&event);
    tick();
    screens->draw_panel_window(size);
    tick();
  };
  strike(SDLK_d, SDL_SCANCODE_D);
  strike(SDLK_UP, SDL_SCANCODE_UP);
  strike(SDLK_DOWN, SDL_SCANCODE_DOWN);
  EXPECT_EQ(desk.seat->controls().levers, Levers{});
  hold(SDL_SCANCODE_A, 0.5);
  EXPECT_GT(channel("lever.swing"), 0) << "the trainee's window keeps its keys";

  const auto work = [&](const std::string& label) {
    strike(SDLK_DOWN, SDL_SCANCODE_DOWN, rows_down_to(screens->panel().menu(), label).value());
    strike(SDLK_RETURN, SDL_SCANCODE_RETURN);
  };
  work("Pause");
  const Step paused = now();
  work("Add a note");
  desk.panel_gestures->push_back({.kind = Gesture::Kind::text, .text = "Öva <b>mer</b>"});
  strike(SDLK_RETURN, SDL_SCANCODE_RETURN);
  EXPECT_EQ(now(), paused);
  work("End the attempt");
  EXPECT_THAT(seen(), HasSubstr("Öva <b>mer</b>"));
  EXPECT_EQ(history().at(0).assessment->notes.at(0).text, "Öva <b>mer</b>");
}

}  // namespace
}  // namespace berm
