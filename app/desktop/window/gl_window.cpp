#include "app/desktop/window/gl_window.h"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace berm {
namespace {

constexpr const char* needs_gl =
    "Berm needs OpenGL 3.3 with the compatibility profile. Update the graphics driver, or set "
    "LIBGL_ALWAYS_SOFTWARE=1 to draw without it";

[[noreturn]] void fail_in_sdl(const std::string& what) {
  throw std::runtime_error(what + " (" + SDL_GetError() + ")");
}

SDL_Window* create_window(const char* title, Size usual, bool enlarged) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_COMPATIBILITY);
  for (const SDL_GLattr colour : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(colour, 8);
  }
  // The scene has targets of its own, so the window needs no depth.
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  SDL_Rect screen{};
  SDL_GetDisplayUsableBounds(0, &screen);
  const int fitting = std::min(screen.w / (usual.width + 1), screen.h / (usual.height + 1));
  const int times = enlarged ? std::max(1, fitting) : 1;
  SDL_Window* window = SDL_CreateWindow(
      title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, times * usual.width,
      times * usual.height, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window == nullptr) fail_in_sdl(std::string("cannot open a window. ") + needs_gl);
  SDL_SetWindowMinimumSize(window, 640, 360);
  return window;
}

Size drawable_size(SDL_Window* window) {
  Size pixels;
  SDL_GL_GetDrawableSize(window, &pixels.width, &pixels.height);
  return {std::max(pixels.width, 1), std::max(pixels.height, 1)};
}

/// The area of so many displays of one size in a row. Others, such as an instructor's, are left.
std::optional<SDL_Rect> row_of_displays(int count) {
  std::vector<SDL_Rect> displays(std::max(SDL_GetNumVideoDisplays(), 0));
  for (int i = 0; i < std::ssize(displays); ++i) SDL_GetDisplayBounds(i, &displays[i]);
  const auto exists = [&](const SDL_Rect& wanted) {
    return std::ranges::any_of(
        displays, [&](const SDL_Rect& display) { return SDL_RectEquals(&display, &wanted); });
  };
  for (const SDL_Rect& first : displays) {
    int found = 1;
    while (exists({first.x + found * first.w, first.y, first.w, first.h})) ++found;
    if (found >= count) return SDL_Rect{first.x, first.y, count * first.w, first.h};
  }
  return {};
}

void place_window(SDL_Window* window, const SDL_Rect& area, SDL_bool bordered) {
  SDL_SetWindowBordered(window, bordered);
  SDL_SetWindowSize(window, area.w, area.h);
  SDL_SetWindowPosition(window, area.x, area.y);
}

}  // namespace

GlWindow::GlWindow(const char* title, Size usual, bool enlarged)
    : window_(create_window(title, usual, enlarged), SDL_DestroyWindow) {
  measure();
}

void GlWindow::measure() { size_px_.set(drawable_size(sdl())); }

void GlWindow::fill_screens(int count) {
  if (std::exchange(filled_, count) == count) return;
  if (const auto area = std::exchange(before_spanning_, {})) place_window(sdl(), *area, SDL_TRUE);
  // A desktop's own full screen covers one display only.
  const std::optional<SDL_Rect> row = count > 1 ? row_of_displays(count) : std::nullopt;
  SDL_SetWindowFullscreen(sdl(), count > 0 && !row ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  if (!row) return;
  SDL_Rect& before = before_spanning_.emplace();
  SDL_GetWindowPosition(sdl(), &before.x, &before.y);
  SDL_GetWindowSize(sdl(), &before.w, &before.h);
  place_window(sdl(), *row, SDL_FALSE);
}

double px_per_point(SDL_Window* window) {
  int points = 0;
  SDL_GetWindowSize(window, &points, nullptr);
  return static_cast<double>(drawable_size(window).width) / std::max(points, 1);
}

GlContext make_context(const GlWindow& window) {
  GlContext context(SDL_GL_CreateContext(window.sdl()), SDL_GL_DeleteContext);
  if (!context) fail_in_sdl(needs_gl);
  SDL_GL_MakeCurrent(window.sdl(), nullptr);
  return context;
}

void make_current(const GlWindow& window, const GlContext& context) {
  if (SDL_GL_MakeCurrent(window.sdl(), context.get()) != 0)
    fail_in_sdl("cannot draw in the window");
}

}  // namespace berm
