#include "app/desktop/window/window.h"

#include <csignal>
#include <future>
#include <iostream>
#include <thread>

#include "app/desktop/core/muted_errors.h"
#include "app/desktop/runs/pacer.h"
#include "app/desktop/window/gl_window.h"
#include "app/desktop/window/input_reader.h"
#include "app/desktop/window/screens.h"

namespace berm {
namespace {

using namespace std::chrono_literals;
using Clock = Pacer::Clock;

constexpr auto input_period = 3ms;
constexpr auto sound_period = 4ms;
/// Where the display does not pace the drawing.
constexpr auto least_frame_time = 8ms;
/// With nothing moving there is only a menu to answer.
constexpr auto still_frame_time = 33ms;
constexpr auto panel_frame_time = 66ms;

/// The instructor's window is opened when it is first wanted, and from then on only hidden.
struct Windows {
  GlWindow main;
  GlContext context = make_context(main);
  std::optional<GlWindow> panel{};
  std::atomic<bool> panel_shown = false;
};

/// The seconds since it was last asked.
class Stopwatch {
 public:
  double lap_s() {
    const Clock::time_point before = std::exchange(last_, Clock::now());
    return std::chrono::duration<double>(last_ - before).count();
  }

 private:
  Clock::time_point last_ = Clock::now();
};

void simulate(Desk& desk) {
  for (Pacer pacer(Clock::now()); !desk.closing;) {
    desk.player.tick();
    std::this_thread::sleep_until(pacer.next(Clock::now()));
  }
}

void sound(Desk& desk, std::unique_ptr<Mixer>& mixer) {
  int blows = 0;
  Clock::time_point look_again = Clock::time_point::max();
  for (; !desk.closing; std::this_thread::sleep_for(sound_period)) {
    // An output that has been unplugged is looked for again, or another in its place.
    if (mixer && !mixer->connected()) {
      mixer.reset();
      look_again = Clock::now() + 1s;
    }
    if (!mixer && Clock::now() >= look_again) {
      mixer = Mixer::on_sound_card();
      look_again = Clock::now() + 1s;
    }
    while (mixer && mixer->hungry() && mixer->connected()) {
      Moment moment = desk.player.moment();
      if (std::exchange(blows, moment.blows) == moment.blows) moment.cues.blow = 0;
      Ears ears = desk.ears.copy();
      if (!moment.moving) ears.volume = 0;
      mixer->feed(moment.cues, ears);
    }
  }
}

void draw_panel(Screens& screens, Windows& windows) {
  make_current(*windows.panel, windows.context);
  // Two windows that each waited for the display would halve the trainee's frame rate.
  SDL_GL_SetSwapInterval(0);
  screens.draw_panel_window(windows.panel->size_px());
  SDL_GL_SwapWindow(windows.panel->sdl());
  make_current(windows.main, windows.context);
  SDL_GL_SetSwapInterval(1);
}

void draw(Desk& desk, Windows& windows, bool one_frame) {
  make_current(windows.main, windows.context);
  const auto release = [&](void* /*context*/) { SDL_GL_MakeCurrent(windows.main.sdl(), nullptr); };
  const std::unique_ptr<void, decltype(release)> current(windows.context.get(), release);
  SDL_GL_SetSwapInterval(1);
  Screens screens(desk);
  Clock::time_point panel_due;
  for (Stopwatch stopwatch; !desk.closing;) {
    const Clock::time_point start = Clock::now();
    if (desk.minimised) {
      screens.pause();
      // The sticks still send keys, which must not work the menu when the window comes back.
      desk.gestures->clear();
    } else {
      const bool shows_site = screens.draw(windows.main.size_px(), stopwatch.lap_s());
      SDL_GL_SwapWindow(windows.main.sdl());
      desk.pictures += shows_site ? 1 : 0;
      if (shows_site && one_frame) break;
    }
    if (windows.panel_shown && start >= panel_due) {
      draw_panel(screens, windows);
      panel_due = start + panel_frame_time;
    }
    std::this_thread::sleep_until(
        start + (desk.player.moment().moving ? least_frame_time : still_frame_time));
  }
}

void show_panel_window(bool wanted, Windows& windows, InputReader& reader) {
  if (wanted && !windows.panel) {
    const Eigen::Vector2i size = Panel::window_size.cast<int>();
    windows.panel.emplace("Berm: instructor", Size{size.x(), size.y()}, true);
    reader.set_panel_window(SDL_GetWindowID(windows.panel->sdl()));
  }
  if (wanted) windows.panel->measure();
  if (windows.panel_shown.exchange(wanted) == wanted) return;
  (wanted ? SDL_ShowWindow : SDL_HideWindow)(windows.panel->sdl());
}

void read_input(Desk& desk, Windows& windows) {
  InputReader reader(desk);
  for (Stopwatch stopwatch; !desk.closing; std::this_thread::sleep_for(input_period)) {
    windows.main.fill_screens(desk.full_screen ? desk.screens.load() : 0);
    // SDL starts with text input on, and an input method may then swallow the machine's keys.
    const bool typing =
        desk.typing || (windows.panel && SDL_GetKeyboardFocus() == windows.panel->sdl());
    if (typing != (SDL_IsTextInputActive() == SDL_TRUE)) {
      (typing ? SDL_StartTextInput : SDL_StopTextInput)();
    }
    show_panel_window(desk.panel == PanelPlace::window, windows, reader);
    windows.main.measure();
    reader.poll(stopwatch.lap_s());
  }
}

/// When any one thread stops, for whatever cause, all must.
void until_closing(Desk& desk, const std::function<void()>& work) {
  const auto close = [](Desk* closed) {
    closed->closing = true;
    SDL_TLSCleanup();  // SDL frees what it keeps for a thread only if it started that thread.
  };
  const std::unique_ptr<Desk, decltype(close)> closer(&desk, close);
  work();
}

}  // namespace

SdlSystem start_video() {
  const MutedErrors muted;
  return SdlSystem(SDL_INIT_VIDEO);
}

bool has_display() {
  const SdlSystem video = start_video();
  if (!video.started()) return false;
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver != "offscreen" && driver != "dummy";
}

void run_window(Desk& desk, const WindowOptions& options) {
  // SDL turns SIGINT and SIGTERM into a request to quit. A terminal that goes should do the same,
  // except under nohup.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) {
    std::signal(SIGHUP, [](int /*signal*/) { std::raise(SIGTERM); });
  }
  const SdlSystem video = start_video();
  Windows windows{{"Berm", options.size.value_or(Size{1280, 720}), !options.size}};
  std::unique_ptr<Mixer> mixer = Mixer::on_sound_card();
  if (!mixer) std::cerr << "There is no sound card, so this will be silent.\n";
  const auto start = [&](const std::function<void()>& work) {
    return std::async(std::launch::async, until_closing, std::ref(desk), work);
  };
  std::array threads{start([&] { simulate(desk); }), start([&] { sound(desk, mixer); }),
                     start([&] { draw(desk, windows, options.one_frame); })};
  // SDL's events can be read only on the thread that opened the window.
  until_closing(desk, [&] { read_input(desk, windows); });
  for (std::future<void>& thread : threads) thread.get();
}

}  // namespace berm
