#pragma once

#include <SDL.h>

#include <cmath>

namespace berm {

/// A device that SDL shows as if it were plugged in. Two of one name share a GUID, as twins do.
class VirtualDevice {
 public:
  static constexpr int x = 0;
  static constexpr int y = 1;  ///< Forward is negative.

  explicit VirtualDevice(const char* name, SDL_JoystickType type = SDL_JOYSTICK_TYPE_FLIGHT_STICK) {
    description_.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description_.type = type;
    description_.naxes = SDL_CONTROLLER_AXIS_MAX;
    description_.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    description_.nhats = type == SDL_JOYSTICK_TYPE_GAMECONTROLLER ? 0 : 1;
    description_.name = name;
    description_.userdata = this;
    description_.Rumble = [](void* self, Uint16 heavy, Uint16 /*light*/) {
      static_cast<VirtualDevice*>(self)->rumble_ = heavy;
      return 0;
    };
    plug();
  }
  VirtualDevice(const VirtualDevice&) = delete;
  VirtualDevice& operator=(const VirtualDevice&) = delete;
  ~VirtualDevice() { unplug(); }

  void plug() { joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description_)); }

  void unplug() {
    if (joystick_ == nullptr) return;
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_)) {
        SDL_JoystickDetachVirtual(index);
      }
    }
    SDL_JoystickClose(joystick_);
    joystick_ = nullptr;
  }

  void move(int axis, double reading) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, std::lround(reading * SDL_JOYSTICK_AXIS_MAX));
  }
  /// As Linux shows a device that reports only on change, until it is first moved.
  void read_as_untouched() {
    for (int axis = 0; axis < description_.naxes; ++axis)
      SDL_JoystickSetVirtualAxis(joystick_, axis, SDL_JOYSTICK_AXIS_MIN);
  }
  /// Its first report, which holds every axis.
  void report_all_at(double reading) {
    for (int axis = 0; axis < description_.naxes; ++axis) move(axis, reading);
  }
  void point_hat(Uint8 way) { SDL_JoystickSetVirtualHat(joystick_, 0, way); }
  void press(int button, bool down) { SDL_JoystickSetVirtualButton(joystick_, button, down); }
  [[nodiscard]] int rumble() const { return rumble_; }

 private:
  SDL_VirtualJoystickDesc description_{};
  SDL_Joystick* joystick_ = nullptr;
  int rumble_ = 0;
};

}  // namespace berm
