#include "app/desktop/window/gl_window.h"

#include <algorithm>
#include <stdexcept>
#include <string>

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

}  // namespace

GlWindow::GlWindow(const char* title, Size usual, bool enlarged)
    : window_(create_window(title, usual, enlarged), SDL_DestroyWindow) {
  measure();
}

void GlWindow::measure() { size_px_.set(drawable_size(sdl())); }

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
