#pragma once

#include "app/desktop/desk/desk.h"

namespace berm {

/// Carries SDL's events and devices to the seat and the screens, and rumble back to the devices.
class InputReader {
 public:
  explicit InputReader(Desk& desk) : desk_(desk) {}

  void poll(double elapsed_s);
  /// Nothing that is done in that window reaches the machine.
  void set_panel_window(Uint32 id) { panel_window_ = id; }

 private:
  void route(const SDL_Event& event);
  void route_window(const SDL_WindowEvent& event);
  void route_key(const SDL_KeyboardEvent& event);
  Guarded<std::vector<Gesture>>& gestures_in(Uint32 window);
  void rumble(double elapsed_s);

  Desk& desk_;
  Devices devices_;
  std::optional<Uint32> panel_window_;
  int blows_ = 0;
  double rumbling_s_ = 0;
};

}  // namespace berm
