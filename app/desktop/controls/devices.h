#pragma once

#include <SDL.h>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/geometry.h"

namespace berm {

/// What a device's name and maker say of it. Linux lists much as a joystick that is none.
enum class DeviceKind : std::uint8_t {
  unknown,
  stick,
  no_control,  ///< A keyboard, a tablet, a lamp or the like.
};

DeviceKind kind_by_name(const std::string& name);

struct UsbId {
  std::uint16_t vendor = 0;
  std::uint16_t product = 0;

  friend bool operator==(const UsbId&, const UsbId&) = default;
};

/// A joystick, pedals or a gamepad at one moment.
struct Device {
  int id = 0;  ///< Changes when it is plugged in again.
  std::string name;
  std::string identity;  ///< Its GUID and any serial number. Twin sticks may share one.
  UsbId usb;
  DeviceKind kind = DeviceKind::unknown;
  bool gamepad = false;  ///< Its axes and buttons are then in SDL's order for gamepads.
  /// From -1 to 1, or nothing for an axis that has yet to report. Until then it reads 0 or its low
  /// end, wherever it really stands.
  std::vector<std::optional<double>> axes;
  std::vector<int> first_reports;  ///< The axes that had not reported a moment ago.
  /// Those of them that read their low end and are still near it, so that they really were there.
  std::vector<int> leaving_low_end;
  std::vector<bool> buttons;
  /// The first of four buttons that stand for its hat or direction pad: up, down, left and right.
  std::optional<int> hat_button;

  /// x right, y up.
  [[nodiscard]] Vec2 hat() const;
  /// For a copy that is kept to measure moves from. A device's first report shows where all of its
  /// axes have been standing, and that is no move.
  void take_first_report(const Device& now);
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
    /// For each of the joystick's own axes: what it reads until it reports, while it has not.
    std::vector<std::optional<Sint16>> unreported;

    void read();
    void listen();
    void read_buttons();
    [[nodiscard]] bool is_unreported(const SDL_GameControllerButtonBind& source) const;
  };

  void open(int index);

  SdlSystem system_{SDL_INIT_GAMECONTROLLER};
  std::map<SDL_JoystickID, Opened> opened_;
};

}  // namespace berm
