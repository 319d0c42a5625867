#include "app/desktop/controls/profile.h"

#include <algorithm>

namespace berm {
namespace {

/// Axes count forward and left as negative. A stick is four moves, from `forward` on.
std::vector<Binding> stick_bindings(Input forward, int x_axis, int y_axis) {
  const auto move = [&](int nth) { return static_cast<Input>(index_of(forward) + nth); };
  return {{move(0), false, y_axis, 0, -1},
          {move(1), false, y_axis, 0, 1},
          {move(2), false, x_axis, 0, 1},
          {move(3), false, x_axis, 0, -1}};
}

std::vector<Binding> joined(std::initializer_list<std::vector<Binding>> lists) {
  std::vector<Binding> all;
  for (const auto& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

}  // namespace

double Binding::travel(const Device& device) const {
  if (button) return number < std::ssize(device.buttons) && device.buttons[number] ? 1 : 0;
  if (number >= std::ssize(device.axes)) return 0;
  return std::clamp((device.axes[number].value_or(rest) - rest) / (end - rest), 0.0, 1.0);
}

bool taps_and_holds(std::span<const Binding> bindings, const Binding& binding) {
  return binding.button && !is_move(binding.input) &&
         std::ranges::any_of(bindings, [&](const Binding& other) {
           return other.button && other.number == binding.number && !is_move(other.input) &&
                  moves_head(other.input) != moves_head(binding.input);
         });
}

double Profile::shaped(double travel) const {
  // A round gate keeps a stick from its measured end on the diagonals.
  constexpr double full_travel = 0.97;
  const double live = std::clamp((travel - dead_zone) / (full_travel - dead_zone), 0.0, 1.0);
  return std::lerp(live, live * live * live, curve);
}

Input Profile::worked_by(const Binding& binding) const {
  const Input input = binding.input;
  return is_move(input) && inverted.at(index_of(input) / 2) ? opposite(input) : input;
}

std::vector<Mount> Profile::any_two_sticks() {
  return {{"Left stick", "",
           joined({stick_bindings(Input::left_stick_forward, 0, 1),
                   {{Input::horn, true, 0},
                    {Input::lock, true, 1},
                    {Input::belt, true, 2},
                    {Input::engine_key, true, 3},
                    {Input::idle, true, 4}}})},
          {"Right stick", "",
           joined({stick_bindings(Input::right_stick_forward, 0, 1),
                   {{Input::camera, true, 0},
                    {Input::menu, true, 1},
                    {Input::look_left, true, 2},
                    {Input::look_right, true, 3},
                    {Input::hook, true, 4}}})}};
}

const std::vector<Binding>& gamepad_bindings() {
  static const std::vector<Binding> bindings =
      joined({stick_bindings(Input::left_stick_forward, SDL_CONTROLLER_AXIS_LEFTX,
                             SDL_CONTROLLER_AXIS_LEFTY),
              stick_bindings(Input::right_stick_forward, SDL_CONTROLLER_AXIS_RIGHTX,
                             SDL_CONTROLLER_AXIS_RIGHTY),
              {{Input::left_pedal_forward, false, SDL_CONTROLLER_AXIS_TRIGGERLEFT},
               {Input::right_pedal_forward, false, SDL_CONTROLLER_AXIS_TRIGGERRIGHT},
               {Input::left_pedal_back, true, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
               {Input::right_pedal_back, true, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
               {Input::horn, true, SDL_CONTROLLER_BUTTON_A},
               {Input::lock, true, SDL_CONTROLLER_BUTTON_B},
               {Input::travel_gear, true, SDL_CONTROLLER_BUTTON_X},
               {Input::camera, true, SDL_CONTROLLER_BUTTON_Y},
               {Input::menu, true, SDL_CONTROLLER_BUTTON_START},
               {Input::belt, true, SDL_CONTROLLER_BUTTON_LEFTSTICK},
               {Input::engine_key, true, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
               {Input::hook, true, SDL_CONTROLLER_BUTTON_DPAD_UP},
               {Input::idle, true, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
               {Input::look_left, true, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
               {Input::look_right, true, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
               {Input::look_up, true, SDL_CONTROLLER_BUTTON_DPAD_UP},
               {Input::look_down, true, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
               {Input::help, true, SDL_CONTROLLER_BUTTON_BACK}}});
  return bindings;
}

}  // namespace berm
