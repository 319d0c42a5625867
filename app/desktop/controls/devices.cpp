#include "app/desktop/controls/devices.h"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <regex>

namespace berm {
namespace {

constexpr std::array hat_ways{SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};

/// Linux gives a raw 0 for an axis that has not reported, and SDL scales that as any other reading.
bool may_be_unreported(Sint16 raw) { return raw == 0 || raw <= -SDL_JOYSTICK_AXIS_MAX; }

}  // namespace

DeviceKind kind_by_name(const std::string& name) {
  static const std::regex no_control(
      R"(\b(keyboard|keypad|mouse|tablet|pen|stylus|digitizer|wacom|touch ?(pad|screen)|trackpad|)"
      R"(led|accelerometer|motion sensors?|(system|consumer) control)\b)",
      std::regex::icase);
  static const std::regex stick("stick", std::regex::icase);
  if (std::regex_search(name, no_control)) return DeviceKind::no_control;
  return std::regex_search(name, stick) ? DeviceKind::stick : DeviceKind::unknown;
}

Vec2 Device::hat() const {
  if (!hat_button) return Vec2::Zero();
  const auto way = [&](int nth) { return buttons[*hat_button + nth] ? 1.0 : 0.0; };
  return {way(3) - way(2), way(0) - way(1)};
}

void Device::take_first_report(const Device& now) {
  // One that reports alone has been moved, unless it is still about where it read before.
  const bool together = now.first_reports.size() > 1;
  for (const int axis : together ? now.first_reports : now.leaving_low_end) {
    axes[axis] = now.axes[axis];
  }
}

SdlSystem::SdlSystem(Uint32 system) : system_(system), started_(SDL_InitSubSystem(system) == 0) {
  // SDL asks for this even when every subsystem has been shut down by itself.
  [[maybe_unused]] static const int registered = std::atexit(SDL_Quit);
}

SdlSystem::~SdlSystem() {
  if (started_) SDL_QuitSubSystem(system_);
}

Devices::Devices() {
  // A trainer who clicks on another window must not take the sticks from the trainee's hands.
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
}

void Devices::open(int index) {
  Opened opened;
  opened.joystick.reset(SDL_JoystickOpen(index));
  SDL_Joystick* joystick = opened.joystick.get();
  if (joystick == nullptr) return;
  if (SDL_IsGameController(index) == SDL_TRUE) opened.gamepad.reset(SDL_GameControllerOpen(index));

  Device& state = opened.state;
  state.id = SDL_JoystickInstanceID(joystick);
  const char* name = SDL_JoystickName(joystick);
  state.name = name == nullptr ? "Joystick" : name;
  std::array<char, 2 * sizeof(SDL_JoystickGUID) + 1> guid{};
  SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), guid.data(), guid.size());
  state.identity = guid.data();
  if (const char* serial = SDL_JoystickGetSerial(joystick))
    state.identity += std::string("/") + serial;
  state.usb = {SDL_JoystickGetVendor(joystick), SDL_JoystickGetProduct(joystick)};
  state.kind = kind_by_name(state.name);
  if (state.kind == DeviceKind::unknown &&
      SDL_JoystickGetType(joystick) == SDL_JOYSTICK_TYPE_FLIGHT_STICK) {
    state.kind = DeviceKind::stick;
  }
  state.gamepad = opened.gamepad != nullptr;
  // A count is negative if the device has gone again already.
  state.axes.resize(state.gamepad ? SDL_CONTROLLER_AXIS_MAX
                                  : std::max(0, SDL_JoystickNumAxes(joystick)));
  state.buttons.resize(state.gamepad ? SDL_CONTROLLER_BUTTON_MAX
                                     : std::max(0, SDL_JoystickNumButtons(joystick)));
  if (state.gamepad) {
    state.hat_button = SDL_CONTROLLER_BUTTON_DPAD_UP;
  } else if (SDL_JoystickNumHats(joystick) > 0) {
    state.hat_button = state.buttons.size();
    state.buttons.resize(state.buttons.size() + hat_ways.size());
  }
  opened_.emplace(state.id, std::move(opened));
}

void Devices::Opened::listen() {
  const bool first = unreported.empty();
  if (first) unreported.resize(std::max(0, SDL_JoystickNumAxes(joystick.get())));
  for (int axis = 0; axis < std::ssize(unreported); ++axis) {
    const Sint16 raw = SDL_JoystickGetAxis(joystick.get(), axis);
    if (first && may_be_unreported(raw)) unreported[axis] = raw;
    if (unreported[axis] != raw) unreported[axis].reset();
  }
}

bool Devices::Opened::is_unreported(const SDL_GameControllerButtonBind& source) const {
  return source.bindType == SDL_CONTROLLER_BINDTYPE_AXIS &&
         source.value.axis < std::ssize(unreported) && unreported[source.value.axis];
}

void Devices::Opened::read() {
  const std::vector<std::optional<Sint16>> before = unreported;
  listen();
  read_buttons();
  state.first_reports.clear();
  state.leaving_low_end.clear();
  for (int axis = 0; axis < std::ssize(state.axes); ++axis) {
    const auto named = static_cast<SDL_GameControllerAxis>(axis);
    const SDL_GameControllerButtonBind source =
        gamepad ? SDL_GameControllerGetBindForAxis(gamepad.get(), named)
                : SDL_GameControllerButtonBind{SDL_CONTROLLER_BINDTYPE_AXIS, {.axis = axis}};
    if (is_unreported(source)) continue;
    if (!state.axes[axis]) state.first_reports.push_back(axis);
    const int raw = gamepad ? SDL_GameControllerGetAxis(gamepad.get(), named)
                            : SDL_JoystickGetAxis(joystick.get(), axis);
    state.axes[axis] = std::max(-1.0, static_cast<double>(raw) / SDL_JOYSTICK_AXIS_MAX);
    const int own = source.bindType == SDL_CONTROLLER_BINDTYPE_AXIS ? source.value.axis : INT_MAX;
    if (own < std::ssize(before) && before[own].value_or(0) < 0 &&
        SDL_JoystickGetAxis(joystick.get(), own) < SDL_JOYSTICK_AXIS_MIN / 2) {
      state.leaving_low_end.push_back(axis);
    }
  }
}

void Devices::Opened::read_buttons() {
  for (int button = 0; button < std::ssize(state.buttons); ++button) {
    if (gamepad) {
      // Some direction pads are two axes.
      const auto named = static_cast<SDL_GameControllerButton>(button);
      state.buttons[button] =
          SDL_GameControllerGetButton(gamepad.get(), named) != 0 &&
          !is_unreported(SDL_GameControllerGetBindForButton(gamepad.get(), named));
    } else if (state.hat_button && button >= *state.hat_button) {
      state.buttons[button] =
          (SDL_JoystickGetHat(joystick.get(), 0) & hat_ways.at(button - *state.hat_button)) != 0;
    } else {
      state.buttons[button] = SDL_JoystickGetButton(joystick.get(), button) != 0;
    }
  }
}

std::vector<Device> Devices::read() {
  if (!system_.started()) return {};
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    if (!opened_.contains(SDL_JoystickGetDeviceInstanceID(index))) open(index);
  }
  SDL_JoystickUpdate();
  // An unplugged device reads 0, which is half a pedal's travel, so it is dropped before it is
  // read.
  std::erase_if(opened_, [](const auto& entry) {
    return SDL_JoystickGetAttached(entry.second.joystick.get()) == SDL_FALSE;
  });
  std::vector<Device> devices;
  for (auto& [id, opened] : opened_) {
    opened.read();
    devices.push_back(opened.state);
  }
  return devices;
}

void Devices::rumble(double strength) {
  constexpr Uint32 lasting_ms = 120;
  const auto heavy = static_cast<Uint16>(std::clamp(strength, 0.0, 1.0) * UINT16_MAX);
  for (const auto& [id, opened] : opened_) {
    SDL_JoystickRumble(opened.joystick.get(), heavy, heavy / 3, lasting_ms);
  }
}

}  // namespace berm
