#include "app/desktop/controls/seat.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/desktop/controls/prompts.h"

namespace berm {
namespace {

constexpr double dial_sweep_s = 2;
constexpr double first_repeat_s = 0.45;
constexpr double repeat_s = 0.15;

SDL_Keycode arrow_toward(const Vec2& way) {
  if (way.cwiseAbs().maxCoeff() < 0.5) return SDLK_UNKNOWN;
  if (std::abs(way.x()) > std::abs(way.y())) return way.x() > 0 ? SDLK_RIGHT : SDLK_LEFT;
  return way.y() > 0 ? SDLK_UP : SDLK_DOWN;
}

}  // namespace

void Seat::set_profile(const Profile& profile) {
  if (profile.mounts != profile_.mounts) mounting_ = Mounting(profile.mounts);
  profile_ = profile;
  controls_.unlocked = false;
}

void Seat::set_switches(const Controls& controls) {
  controls_ = controls;
  controls_.levers = {};
  lock_lever_up_ = !controls.unlocked;
  controls_.unlocked = false;
}

std::optional<Input> Seat::off_rest() const {
  for (int index = 0; index < move_count; ++index) {
    const auto move = static_cast<Input>(index);
    if (inputs_[move] > 0 && layout_.way_of(profile_.pattern, move) != nullptr) return move;
  }
  return {};
}

bool Seat::looks_by_hat(const Device& device) const {
  const auto on_hat = [&](const Binding& binding) {
    return binding.button && binding.number >= *device.hat_button;
  };
  // A gamepad's direction pad is four buttons, with work of their own.
  return device.hat_button && !device.gamepad && device.kind != DeviceKind::no_control &&
         std::ranges::none_of(mounting_.bindings_of(device), on_hat);
}

/// A stick that is plugged in while held at its end reads as an untouched one does, until it moves.
bool Seat::was_held_over(const Device& device) const {
  return std::ranges::any_of(mounting_.bindings_of(device), [&](const Binding& binding) {
    return !binding.button && is_move(binding.input) && binding.travel(device) > 0.5 &&
           std::ranges::count(device.leaving_low_end, binding.number) > 0;
  });
}

void Seat::read_device(const Device& device, Inputs& inputs, double elapsed_s) {
  constexpr double longest_tap_s = 0.4;
  const std::span<const Binding> bindings = mounting_.bindings_of(device);
  for (const Binding& binding : bindings) {
    double worked = profile_.shaped(binding.travel(device));
    if (taps_and_holds(bindings, binding)) {
      const bool down = worked > 0;
      double& held_s = held_s_[{device.id, binding.input}];
      const bool tapped = !down && held_s > 0 && held_s < longest_tap_s;
      held_s = down ? held_s + elapsed_s : 0;
      worked = (moves_head(binding.input) ? held_s >= longest_tap_s : tapped) ? 1 : 0;
    }
    inputs.press(profile_.worked_by(binding), worked);
  }
  if (!looks_by_hat(device)) return;
  for (std::size_t way = 0; way < hat_looks.size(); ++way) {
    inputs.press(hat_looks.at(way), device.buttons[*device.hat_button + way] ? 1 : 0);
  }
}

void Seat::update(std::vector<Device> devices, double elapsed_s) {
  devices_ = std::move(devices);
  mounting_.update(devices_, elapsed_s);
  Inputs now;
  std::vector<int> working_ids;
  Vec2 hats = Vec2::Zero();
  for (const Device& device : devices_) {
    read_device(device, now, elapsed_s);
    if (!mounting_.bindings_of(device).empty()) working_ids.push_back(device.id);
    if (device.kind != DeviceKind::no_control) hats += device.hat();
    if (was_held_over(device)) controls_.unlocked = false;
  }
  work_screens(now, hats, elapsed_s);

  keyboard_.advance(elapsed_s);
  keyboard_.add_to(now);
  const Inputs before = std::exchange(inputs_, now);
  for (int index = 0; index < stick_move_count; ++index) {
    const auto move = static_cast<Input>(index);
    if (inputs_.pressed(move)) on_keyboard_ = !device_inputs_.pressed(move);
  }
  if (!parked_) work_switches(before, elapsed_s);
  turn_head(elapsed_s);

  const bool same_hands = std::exchange(working_ids_, working_ids) == working_ids;
  const bool may_work = !lock_lever_up_ && !parked_ && !holds_run();
  controls_.unlocked = may_work && ((controls_.unlocked && same_hands) || !off_rest());
  controls_.levers = controls_.unlocked ? layout_.levers_of(profile_.pattern, inputs_) : Levers{};
  if (parked_) controls_.horn = false;
}

void Seat::work_switches(const Inputs& before, double elapsed_s) {
  const auto struck = [&](Input input) { return inputs_.pressed(input) && !before.pressed(input); };
  lock_lever_up_ ^= struck(Input::lock);
  controls_.fast_travel ^= struck(Input::travel_gear);
  controls_.key_on ^= struck(Input::engine_key);
  controls_.auto_idle ^= struck(Input::auto_idle);
  controls_.hooked ^= struck(Input::hook);
  controls_.belt ^= struck(Input::belt);
  if (struck(Input::idle)) controls_.throttle = controls_.throttle < 1 ? 1 : 0;
  // The button that closed a menu does not sound the horn.
  controls_.horn = struck(Input::horn) || (controls_.horn && inputs_.pressed(Input::horn));
  const double turned = inputs_[Input::throttle_up] - inputs_[Input::throttle_down];
  controls_.throttle = std::clamp(controls_.throttle + turned * elapsed_s / dial_sweep_s, 0.0, 1.0);
}

void Seat::turn_head(double elapsed_s) {
  head_.follow(parked_ ? Inputs() : inputs_, elapsed_s);
  controls_.gaze_deg = std::round(std::remainder(head_.left_deg + view_deg_, 360));
}

void Seat::work_screens(const Inputs& now, const Vec2& hats, double elapsed_s) {
  const Inputs before = std::exchange(device_inputs_, now);
  const auto send = [&](Input input, SDL_Keycode key) {
    if (now.pressed(input) && !before.pressed(input)) keys_.push_back(key);
  };
  send(Input::menu, SDLK_ESCAPE);
  send(Input::camera, SDLK_c);
  send(Input::help, SDLK_F1);
  const Vec2 way(now.net(Input::left_stick_right) + now.net(Input::right_stick_right),
                 now.net(Input::left_stick_forward) + now.net(Input::right_stick_forward));
  const SDL_Keycode arrow = arrow_toward(way + hats);
  const bool fresh = std::exchange(arrow_, arrow) != arrow;
  // A stick that was over when the menu opened moves nothing until it is moved again.
  repeat_in_s_ = parked_ ? repeat_in_s_ - elapsed_s : INFINITY;
  if (!parked_) return;
  send(Input::horn, SDLK_RETURN);
  send(Input::lock, SDLK_ESCAPE);
  if (arrow != SDLK_UNKNOWN && (fresh || repeat_in_s_ <= 0)) {
    keys_.push_back(arrow);
    repeat_in_s_ = fresh ? first_repeat_s : repeat_s;
  }
}

std::optional<SeatNotice> Seat::notice() const {
  if (!mounting_.asks_for_missing()) {
    if (auto urgent = warning()) return urgent;
    // Someone who works by the keys has no use for the sticks.
    if (on_keyboard_ && !parked_) return {};
  }
  const auto asked = mounting_.asked();
  if (!asked) return {};
  return SeatNotice{request_for(*asked), "This shows which device is in which hand."};
}

std::optional<SeatNotice> Seat::warning() const {
  if (const auto missing = mounting_.missing()) {
    return SeatNotice{"Paused: " + *missing + " is unplugged",
                      "Plug it in again, or press Enter to go on without it."};
  }
  // The rest are told only to someone who tries to move the machine.
  const auto held = off_rest();
  if (parked_ || !held) return {};
  if (!controls_.key_on) {
    return SeatNotice{"The engine is off", button_for(*this, Input::engine_key) + " starts it."};
  }
  if (controls_.unlocked) return {};
  if (lock_lever_up_) {
    return SeatNotice{"Hydraulics locked", button_for(*this, Input::lock) + " frees them."};
  }
  return SeatNotice{
      "Let go of every control",
      fmt::format("The hydraulics stay locked while “{}” is held.", effect_of(*held))};
}

}  // namespace berm
