#pragma once

#include "app/desktop/window/desk.h"

namespace berm {

/// Carries SDL's events and devices to the seat and the screens, and rumble back to the devices.
class InputReader {
 public:
  explicit InputReader(Desk& desk) : desk_(desk) {}

  /// A dense screen has more than one pixel to a point, which is what the mouse moves in.
  void poll(double elapsed_s, double px_per_point = 1);

 private:
  void route(const SDL_Event& event, double px_per_point);
  void rumble(double elapsed_s);

  Desk& desk_;
  Devices devices_;
  int blows_ = 0;
  double rumbling_s_ = 0;
};

}  // namespace berm
