#include "app/desktop/controls/prompts.h"

#include <fmt/core.h>

#include <algorithm>

#include "io/names.h"

namespace berm {
namespace {

/// In SDL's order.
constexpr std::array gamepad_button_names{"A",
                                          "B",
                                          "X",
                                          "Y",
                                          "Back",
                                          "Guide",
                                          "Start",
                                          "Click left stick",
                                          "Click right stick",
                                          "Left bumper",
                                          "Right bumper",
                                          "Pad ↑",
                                          "Pad ↓",
                                          "Pad ←",
                                          "Pad →"};

constexpr std::array hat_names{"Hat ↑", "Hat ↓", "Hat ←", "Hat →"};

constexpr std::array<const char*, move_count> move_names{
    "Left stick ↑",  "Left stick ↓",    "Left stick →",  "Left stick ←",
    "Right stick ↑", "Right stick ↓",   "Right stick →", "Right stick ←",
    "Left pedal",    "Left pedal back", "Right pedal",   "Right pedal back"};

std::string name_on(const Seat& seat, const Device& device, const Binding& binding) {
  const Input input = seat.profile().worked_by(binding);
  if (device.gamepad && binding.button && binding.number < std::ssize(gamepad_button_names)) {
    return gamepad_button_names.at(binding.number);
  }
  if (!binding.button && !is_move(input)) return device.name;
  if (binding.button && device.hat_button && binding.number >= *device.hat_button &&
      !device.gamepad)
    return hat_names.at(binding.number - *device.hat_button);
  if (input == Input::left_pedal_forward) return device.gamepad ? "Triggers" : "Pedals";
  // An inverted axis is still moved the way that it was bound.
  if (is_move(input)) return move_names.at(index_of(binding.input));
  const auto works = [&](Input move) {
    return std::ranges::count(seat.mounting().bindings_of(device), move, &Binding::input) > 0;
  };
  const bool left = works(Input::left_stick_forward);
  // The numbers that are printed on a stick start at 1.
  if (left == works(Input::right_stick_forward))
    return fmt::format("Button {}", binding.number + 1);
  return fmt::format("{} button {}", left ? "Left" : "Right", binding.number + 1);
}

}  // namespace

std::optional<std::string> on_a_device(const Seat& seat, Input input) {
  if (seat.on_keyboard()) return {};
  for (const Device& device : seat.devices()) {
    for (const Binding& binding : seat.mounting().bindings_of(device)) {
      const bool there = !binding.button || binding.number < std::ssize(device.buttons);
      if (there && seat.profile().worked_by(binding) == input)
        return name_on(seat, device, binding);
    }
  }
  const auto way = std::ranges::find(hat_looks, input);
  for (const Device& device : seat.devices()) {
    if (way != hat_looks.end() && seat.looks_by_hat(device))
      return hat_names.at(way - hat_looks.begin());
  }
  return {};
}

std::string button_for(const Seat& seat, Input input) {
  if (const auto button = on_a_device(seat, input)) return *button;
  if (input == Input::throttle_up || input == Input::throttle_down) {
    if (const auto button = on_a_device(seat, Input::idle)) return *button;
  }
  if (const auto key = key_for(input)) return key_name(*key);
  if (input == Input::camera) return "C";
  if (input == Input::menu) return "Esc";
  return input == Input::help ? "F1" : "↑↓←→";
}

Prompt prompt_for(const Seat& seat, std::string_view control) {
  if (control == "travel") return {button_for(seat, Input::left_pedal_forward), "Travel"};
  for (int index = 0; index < input_count; ++index) {
    const auto input = static_cast<Input>(index);
    const LeverLayout::Way* way = seat.layout().way_of(seat.profile().pattern, input);
    if (control != (way == nullptr ? input_names.at(index) : way->control)) continue;
    const std::string effect(seat.effect_of(input));
    // A tap turns the head too little to count as a look.
    return {button_for(seat, input), moves_head(input) ? "Hold to " + lower_case(effect) : effect,
            seat.inputs()[input] > 0};
  }
  return {std::string(control), ""};
}

}  // namespace berm
