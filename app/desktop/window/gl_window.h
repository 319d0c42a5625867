#pragma once

#include <SDL.h>

#include <memory>
#include <optional>

#include "app/desktop/core/guarded.h"
#include "render/core/picture.h"
#include "sim/core/geometry.h"

namespace berm {

/// A window that OpenGL can draw in. Only size_px() and sdl() may be used on another thread than
/// the one that opened it.
class GlWindow {
 public:
  /// At `usual` size, or if `enlarged` the largest whole multiple of it that fits the screen.
  /// Throws if it cannot be opened.
  GlWindow(const char* title, Size usual, bool enlarged);

  [[nodiscard]] SDL_Window* sdl() const { return window_.get(); }
  /// As it was last measured.
  [[nodiscard]] Size size_px() { return size_px_.copy(); }
  void measure();

  /// Covers so many displays that stand side by side, or else its own. With 0 it is a window again.
  void fill_screens(int count);

 private:
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_;
  Guarded<Size> size_px_;
  int filled_ = 0;
  std::optional<SDL_Rect> before_spanning_;
};

/// The mouse moves in points, and a dense screen has more than one pixel to each.
double px_per_point(SDL_Window* window);

using GlContext = std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)>;

/// It is left current on no thread. Throws, with what to do, if OpenGL is too old.
GlContext make_context(const GlWindow& window);

/// Throws if it cannot.
void make_current(const GlWindow& window, const GlContext& context);

}  // namespace berm
