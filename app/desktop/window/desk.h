#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "app/desktop/controls/setup_guide.h"
#include "app/desktop/runs/player.h"
#include "app/desktop/sound/mixer.h"
#include "render/picture.h"

namespace berm {

/// Something that the user did to the screens.
struct Gesture {
  enum class Kind : std::uint8_t { key, text, move, press, release, wheel };

  Kind kind = Kind::key;
  SDL_Keycode key = SDLK_UNKNOWN;
  bool repeated = false;  ///< The key is being held down.
  std::string text{};
  Vec2 at_px = Vec2::Zero();
  int notches = 0;  ///< Of the wheel, away from the user.
};

/// All that the window's four threads share: input, simulation, sound and drawing.
struct Desk {
  Guarded<Seat> seat;
  Guarded<std::optional<SetupGuide>> guide;  ///< While there is one, it has the devices to itself.
  Guarded<std::vector<Gesture>> gestures;
  Guarded<Ears> ears;
  Guarded<Size> size_px;
  Player player{seat};
  std::atomic<bool> full_screen = false;
  std::atomic<bool> closing = false;
};

}  // namespace berm
