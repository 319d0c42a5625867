#include "app/desktop/controls/keyboard.h"

#include <algorithm>
#include <map>

namespace berm {
namespace {

constexpr double push_s = 0.3;
constexpr double spring_back_s = 0.12;
constexpr double fine_travel = 0.4;

}  // namespace

std::optional<SDL_Scancode> key_for(Input input) {
  static const std::map<Input, SDL_Scancode> keys{{Input::left_stick_forward, SDL_SCANCODE_W},
                                                  {Input::left_stick_back, SDL_SCANCODE_S},
                                                  {Input::left_stick_right, SDL_SCANCODE_D},
                                                  {Input::left_stick_left, SDL_SCANCODE_A},
                                                  {Input::right_stick_forward, SDL_SCANCODE_I},
                                                  {Input::right_stick_back, SDL_SCANCODE_K},
                                                  {Input::right_stick_right, SDL_SCANCODE_L},
                                                  {Input::right_stick_left, SDL_SCANCODE_J},
                                                  {Input::horn, SDL_SCANCODE_H},
                                                  {Input::lock, SDL_SCANCODE_SPACE},
                                                  {Input::travel_gear, SDL_SCANCODE_T},
                                                  {Input::throttle_up, SDL_SCANCODE_PAGEUP},
                                                  {Input::throttle_down, SDL_SCANCODE_PAGEDOWN},
                                                  {Input::engine_key, SDL_SCANCODE_F2},
                                                  {Input::auto_idle, SDL_SCANCODE_F3},
                                                  {Input::hook, SDL_SCANCODE_B},
                                                  {Input::belt, SDL_SCANCODE_F4},
                                                  {Input::look_left, SDL_SCANCODE_Q},
                                                  {Input::look_right, SDL_SCANCODE_E},
                                                  {Input::look_up, SDL_SCANCODE_R},
                                                  {Input::look_down, SDL_SCANCODE_F},
                                                  {Input::lean_left, SDL_SCANCODE_Z},
                                                  {Input::lean_right, SDL_SCANCODE_X},
                                                  {Input::lean_forward, SDL_SCANCODE_N},
                                                  {Input::lean_back, SDL_SCANCODE_M}};
  const auto found = keys.find(input);
  return found == keys.end() ? std::nullopt : std::optional(found->second);
}

bool works_machine(SDL_Scancode place) {
  for (int index = 0; index < input_count; ++index) {
    if (key_for(static_cast<Input>(index)) == place) return true;
  }
  return false;
}

std::string key_name(SDL_Scancode place) {
  // SDL knows the layout only once it has a display.
  const std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(place));
  return name.empty() ? SDL_GetScancodeName(place) : name;
}

void Keyboard::set(SDL_Scancode key, bool down) {
  if (down) {
    held_.insert(key);
    struck_.insert(key);
  } else {
    held_.erase(key);
  }
}

double Keyboard::down(SDL_Scancode key) const {
  return held_.contains(key) || struck_.contains(key) ? 1 : 0;
}

void Keyboard::advance(double elapsed_s) {
  Inputs wanted;
  for (int index = 0; index < input_count; ++index) {
    const auto input = static_cast<Input>(index);
    if (const auto key = key_for(input)) wanted[input] = down(*key);
  }
  const double ahead = down(SDL_SCANCODE_UP) - down(SDL_SCANCODE_DOWN);
  const double turn = down(SDL_SCANCODE_LEFT) - down(SDL_SCANCODE_RIGHT);
  wanted.press(Input::left_pedal_forward, ahead - turn);
  wanted.press(Input::left_pedal_back, turn - ahead);
  wanted.press(Input::right_pedal_forward, ahead + turn);
  wanted.press(Input::right_pedal_back, -ahead - turn);

  const double reach = down(SDL_SCANCODE_LSHIFT) + down(SDL_SCANCODE_RSHIFT) > 0 ? fine_travel : 1;
  for (int index = 0; index < input_count; ++index) {
    const auto input = static_cast<Input>(index);
    const double now = inputs_[input];
    inputs_[input] = is_move(input)
                         ? std::clamp(std::min(wanted[input], reach),
                                      now - elapsed_s / spring_back_s, now + elapsed_s / push_s)
                         : wanted[input];
  }
  struck_.clear();
}

void Keyboard::add_to(Inputs& inputs) const {
  for (int index = 0; index < input_count; ++index) {
    inputs.press(static_cast<Input>(index), inputs_[static_cast<Input>(index)]);
  }
}

}  // namespace berm
