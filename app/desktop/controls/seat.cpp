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
    if (inputs_[static_cast<Input>(index)] > 0) return static_cast<Input>(index);
  }
  return {};
}

void Seat::update(std::vector<Device> devices, double elapsed_s) {
  devices_ = std::move(devices);
  mounting_.update(devices_);
  Inputs now;
  std::vector<int> working_ids;
  Vec2 hats = Vec2::Zero();
  look_.setZero();
  for (const Device& device : devices_) {
    const std::span<const Binding> bindings = mounting_.bindings_of(device);
    for (const Binding& binding : bindings) {
      now.press(profile_.worked_by(binding), profile_.shaped(binding.travel(device)));
    }
    if (!bindings.empty()) working_ids.push_back(device.id);
    hats += device.hat;
    // A gamepad's direction pad is four buttons, with work of their own.
    if (!device.gamepad) look_ += device.hat;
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
  controls_.levers = controls_.unlocked ? levers_of(profile_.pattern, inputs_) : Levers{};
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
  constexpr double over_shoulder_deg = 140;
  constexpr double turn_deg_s = 200;
  look_.x() += inputs_[Input::look_right] - inputs_[Input::look_left];
  if (parked_) look_.setZero();
  const double wanted_deg = view_deg_ ? -over_shoulder_deg * std::clamp(look_.x(), -1.0, 1.0) : 0;
  const double most_deg = turn_deg_s * elapsed_s;
  glance_deg_ = std::clamp(wanted_deg, glance_deg_ - most_deg, glance_deg_ + most_deg);
  controls_.gaze_deg = std::round(std::remainder(glance_deg_ + view_deg_.value_or(0), 360));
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
  if (const auto asked = mounting_.asked()) {
    return SeatNotice{request_for(*asked), "This shows which device is in which hand."};
  }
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
  return SeatNotice{"Let go of every control",
                    fmt::format("The hydraulics stay locked while “{}” is held.",
                                effect_of(profile_.pattern, *held))};
}

}  // namespace berm
