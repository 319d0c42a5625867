#pragma once

#include <SDL.h>

#include <cstdint>
#include <string>

#include "sim/core/geometry.h"

namespace berm {

/// Something that the user did to the screens.
struct Gesture {
  enum class Kind : std::uint8_t { key, text, move, press, release, wheel, right_drag };

  Kind kind = Kind::key;
  SDL_Keycode key = SDLK_UNKNOWN;  ///< As the layout has it.
  SDL_Scancode place = SDL_SCANCODE_UNKNOWN;
  bool repeated = false;   ///< The key is being held down.
  bool by_device = false;  ///< A stick or a gamepad sent the key.
  std::string text{};
  Vec2 at_px = Vec2::Zero();
  Vec2 by_px = Vec2::Zero();  ///< Of a drag with the right button.
  int notches = 0;            ///< Of the wheel, away from the user.
};

}  // namespace berm
