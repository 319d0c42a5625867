#include "app/desktop/window/window.h"

#include <future>
#include <iostream>
#include <thread>

#include "app/desktop/muted_errors.h"
#include "app/desktop/runs/pacer.h"
#include "app/desktop/screens/screens.h"
#include "app/desktop/window/input_reader.h"

namespace berm {
namespace {

using namespace std::chrono_literals;
using Clock = Pacer::Clock;

constexpr auto input_period = 3ms;
constexpr auto sound_period = 4ms;
/// Where the display does not pace the drawing.
constexpr auto least_frame_time = 8ms;

[[noreturn]] void fail_in_sdl(const std::string& what) {
  throw std::runtime_error("cannot " + what + ": " + SDL_GetError());
}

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
  if (!mixer) return;
  int blows = 0;
  for (; !desk.closing; std::this_thread::sleep_for(sound_period)) {
    if (!mixer || !mixer->connected()) {
      mixer.reset();
      std::this_thread::sleep_for(1s);
      mixer = Mixer::on_sound_card();
      continue;
    }
    while (mixer->hungry()) {
      Moment moment = desk.player.moment();
      if (std::exchange(blows, moment.blows) == moment.blows) moment.cues.blow = 0;
      Ears ears = desk.ears.copy();
      if (!moment.moving) ears.volume = 0;
      mixer->feed(moment.cues, ears);
    }
  }
}

void draw(Desk& desk, SDL_Window* window) {
  const std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context(SDL_GL_CreateContext(window),
                                                                       SDL_GL_DeleteContext);
  if (!context) fail_in_sdl("start OpenGL 3.3");
  SDL_GL_SetSwapInterval(1);
  Screens screens(desk);
  for (Stopwatch stopwatch; !desk.closing;) {
    const Clock::time_point start = Clock::now();
    screens.draw(desk.size_px.copy(), stopwatch.lap_s());
    SDL_GL_SwapWindow(window);
    std::this_thread::sleep_until(start + least_frame_time);
  }
}

/// Returns the pixels to a point.
double measure(Desk& desk, SDL_Window* window) {
  Size pixels;
  Size points;
  SDL_GL_GetDrawableSize(window, &pixels.width, &pixels.height);
  SDL_GetWindowSize(window, &points.width, &points.height);
  desk.size_px.set(pixels);
  return static_cast<double>(pixels.width) / points.width;
}

void read_input(Desk& desk, SDL_Window* window) {
  InputReader reader(desk);
  bool full_screen = false;
  for (Stopwatch stopwatch; !desk.closing; std::this_thread::sleep_for(input_period)) {
    if (std::exchange(full_screen, desk.full_screen) != full_screen) {
      SDL_SetWindowFullscreen(window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    reader.poll(stopwatch.lap_s(), measure(desk, window));
  }
}

/// When any one thread stops, for whatever cause, all must.
void until_closing(Desk& desk, const std::function<void()>& work) {
  try {
    work();
  } catch (...) {
    desk.closing = true;
    throw;
  }
}

SDL_Window* create_window() {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_COMPATIBILITY);
  for (const SDL_GLattr colour : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(colour, 8);
  }
  // 720p, or on a larger screen a whole multiple of it.
  constexpr Size usual{1280, 720};
  SDL_Rect screen{};
  SDL_GetDisplayUsableBounds(0, &screen);
  const int times =
      std::max(1, std::min(screen.w / (usual.width + 1), screen.h / (usual.height + 1)));
  SDL_Window* window = SDL_CreateWindow(
      "Berm", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, times * usual.width,
      times * usual.height, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window == nullptr) fail_in_sdl("open a window");
  SDL_SetWindowMinimumSize(window, usual.width / 2, usual.height / 2);
  return window;
}

}  // namespace

bool has_display() {
  const MutedErrors muted;
  const SdlSystem video(SDL_INIT_VIDEO);
  if (!video.started()) return false;
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver != "offscreen" && driver != "dummy";
}

void run_window(Desk& desk) {
  const SdlSystem video(SDL_INIT_VIDEO);
  const std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window(create_window(),
                                                                         SDL_DestroyWindow);
  measure(desk, window.get());
  std::unique_ptr<Mixer> mixer = Mixer::on_sound_card();
  if (!mixer) std::cerr << "There is no sound card, so this will be silent.\n";
  const auto start = [&](const std::function<void()>& work) {
    return std::async(std::launch::async, until_closing, std::ref(desk), work);
  };
  std::array threads{start([&] { simulate(desk); }), start([&] { sound(desk, mixer); }),
                     start([&] { draw(desk, window.get()); })};
  // SDL's events can be read only on the thread that opened the window.
  until_closing(desk, [&] { read_input(desk, window.get()); });
  for (std::future<void>& thread : threads) thread.get();
}

}  // namespace berm
