#include "app/desktop/controls/devices.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace berm {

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
  state.gamepad = opened.gamepad != nullptr;
  // A count is negative if the device has gone again already.
  state.axes.resize(state.gamepad ? SDL_CONTROLLER_AXIS_MAX
                                  : std::max(0, SDL_JoystickNumAxes(joystick)));
  state.buttons.resize(state.gamepad ? SDL_CONTROLLER_BUTTON_MAX
                                     : std::max(0, SDL_JoystickNumButtons(joystick)));
  opened_.emplace(state.id, std::move(opened));
}

void Devices::Opened::read() {
  for (int axis = 0; axis < std::ssize(state.axes); ++axis) {
    const int raw = gamepad ? SDL_GameControllerGetAxis(gamepad.get(), SDL_GameControllerAxis(axis))
                            : SDL_JoystickGetAxis(joystick.get(), axis);
    if (raw != 0 || state.axes[axis]) {
      state.axes[axis] = std::max(-1.0, static_cast<double>(raw) / SDL_JOYSTICK_AXIS_MAX);
    }
  }
  for (int button = 0; button < std::ssize(state.buttons); ++button) {
    state.buttons[button] =
        (gamepad ? SDL_GameControllerGetButton(gamepad.get(), SDL_GameControllerButton(button))
                 : SDL_JoystickGetButton(joystick.get(), button)) != 0;
  }
  const int hat = gamepad || SDL_JoystickNumHats(joystick.get()) <= 0
                      ? SDL_HAT_CENTERED
                      : SDL_JoystickGetHat(joystick.get(), 0);
  const auto way = [&](int hat_bit, SDL_GameControllerButton button) {
    return (gamepad ? state.buttons[button] : (hat & hat_bit) != 0) ? 1.0 : 0.0;
  };
  state.hat = {way(SDL_HAT_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT) -
                   way(SDL_HAT_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT),
               way(SDL_HAT_UP, SDL_CONTROLLER_BUTTON_DPAD_UP) -
                   way(SDL_HAT_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN)};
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
