#pragma once

#include <atomic>
#include <vector>

#include "app/desktop/controls/setup_guide.h"
#include "app/desktop/desk/gesture.h"
#include "app/desktop/runs/player.h"
#include "app/desktop/sound/mixer.h"

namespace berm {

/// Where the instructor's panel is.
enum class PanelPlace : std::uint8_t { hidden, docked, window };

/// All that the window's four threads share: input, simulation, sound and drawing.
struct Desk {
  Guarded<Seat> seat;
  Guarded<std::optional<SetupGuide>> guide;  ///< While there is one, it has the devices to itself.
  Guarded<std::vector<Gesture>> gestures;
  Guarded<std::vector<Gesture>> panel_gestures;  ///< Made in the panel's own window.
  Guarded<Ears> ears;
  Player player{seat};
  std::atomic<PanelPlace> panel = PanelPlace::hidden;
  std::atomic<bool> typing = false;  ///< Keys in the main window may be meant as text.
  std::atomic<bool> minimised = false;
  std::atomic<int> pictures = 0;  ///< Of the site, that have been put on the screen.
  std::atomic<bool> full_screen = false;
  std::atomic<int> screens = 1;  ///< That full screen should cover.
  std::atomic<bool> closing = false;
};

}  // namespace berm
