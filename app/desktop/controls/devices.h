#pragma once

#include <SDL.h>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/geometry.h"

namespace berm {

/// A joystick, pedals or a gamepad at one moment.
struct Device {
  int id = 0;  ///< Changes when it is plugged in again.
  std::string name;
  std::string identity;  ///< Its GUID and any serial number. Twin sticks may share one.
  bool gamepad = false;  ///< Its axes and buttons are then in SDL's order for gamepads.
  /// From -1 to 1, or nothing for an axis that has only ever read 0: a pedal does so until it is
  /// touched, though 0 is half of its travel.
  std::vector<std::optional<double>> axes;
  std::vector<bool> buttons;
  Vec2 hat = Vec2::Zero();  ///< x right, y up.
};

/// Starts one of SDL's subsystems for as long as it lives.
class SdlSystem {
 public:
  explicit SdlSystem(Uint32 system);
  SdlSystem(const SdlSystem&) = delete;
  SdlSystem& operator=(const SdlSystem&) = delete;
  ~SdlSystem();

  [[nodiscard]] bool started() const { return started_; }

 private:
  Uint32 system_;
  bool started_;
};

/// Whatever is plugged in, which may be nothing.
class Devices {
 public:
  Devices();

  /// In the order in which they were plugged in.
  std::vector<Device> read();

  /// From 0 to 1, for a moment, on every device that can.
  void rumble(double strength);

 private:
  struct Opened {
    std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> joystick{nullptr,
                                                                         SDL_JoystickClose};
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> gamepad{
        nullptr, SDL_GameControllerClose};
    Device state;

    void read();
  };

  void open(int index);

  SdlSystem system_{SDL_INIT_GAMECONTROLLER};
  std::map<SDL_JoystickID, Opened> opened_;
};

}  // namespace berm
