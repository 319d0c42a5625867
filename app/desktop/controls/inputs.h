#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "sim/core/geometry.h"

namespace berm {

/// What a hand or a foot can do in the cab. The moves come first, in opposite pairs; then switches,
/// and moves of the head.
enum class Input : std::uint8_t {
  left_stick_forward,
  left_stick_back,
  left_stick_right,
  left_stick_left,
  right_stick_forward,
  right_stick_back,
  right_stick_right,
  right_stick_left,
  left_pedal_forward,
  left_pedal_back,
  right_pedal_forward,
  right_pedal_back,
  horn,
  lock,
  camera,
  menu,
  belt,
  engine_key,
  hook,
  idle,
  look_left,
  look_right,
  help,
  travel_gear,
  throttle_up,
  throttle_down,
  auto_idle,
  look_up,
  look_down,
  lean_left,
  lean_right,
  lean_forward,
  lean_back
};

// clang-format off
/// As in a profile's file.
inline constexpr auto input_names = std::to_array<std::string_view>({
    "left-stick-forward", "left-stick-back", "left-stick-right", "left-stick-left",
    "right-stick-forward", "right-stick-back", "right-stick-right", "right-stick-left",
    "left-pedal-forward", "left-pedal-back", "right-pedal-forward", "right-pedal-back",
    "horn", "lock", "camera", "menu", "belt", "engine-key", "hook", "idle", "look-left",
    "look-right", "help", "travel-gear", "throttle-up", "throttle-down", "auto-idle",
    "look-up", "look-down", "lean-left", "lean-right", "lean-forward", "lean-back"});
// clang-format on

inline constexpr int stick_move_count = 8;
inline constexpr int move_count = 12;
inline constexpr int input_count = input_names.size();

constexpr int index_of(Input input) { return static_cast<int>(input); }
constexpr bool is_move(Input input) { return index_of(input) < move_count; }
constexpr bool moves_head(Input input) {
  return input == Input::look_left || input == Input::look_right || input >= Input::look_up;
}
constexpr Input opposite(Input move) { return static_cast<Input>(index_of(move) ^ 1); }

/// What a hat does, in the order of its buttons.
inline constexpr std::array hat_looks{Input::look_up, Input::look_down, Input::look_left,
                                      Input::look_right};

/// How far each input is worked, from 0 to 1.
class Inputs {
 public:
  double& operator[](Input input) { return values_.at(index_of(input)); }
  double operator[](Input input) const { return values_.at(index_of(input)); }

  /// A move less its opposite.
  [[nodiscard]] double net(Input move) const { return (*this)[move] - (*this)[opposite(move)]; }
  [[nodiscard]] bool pressed(Input input) const { return (*this)[input] > 0.5; }

  /// Of two devices that work one input, the one that is moved further counts.
  void press(Input input, double value) { (*this)[input] = std::max((*this)[input], value); }

 private:
  std::array<double, input_count> values_{};
};

/// A choice of which stick works which lever. A kind's LeverLayout says what each means.
enum class Pattern : std::uint8_t { iso, backhoe };
inline constexpr std::array<std::string_view, 2> pattern_names{"iso", "backhoe"};

/// What an input that is no move does: "Seat belt".
std::string_view switch_label(Input input);

/// How to ask for an input: "Push the left stick forward".
std::string request_for(Input input);

}  // namespace berm
