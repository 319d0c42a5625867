#pragma once

#include <SDL.h>

#include <optional>
#include <set>
#include <string>

#include "app/desktop/controls/inputs.h"

namespace berm {

/// The keys that work the machine go by their place, so the two crosses suit any layout.
std::optional<SDL_Scancode> key_for(Input input);
/// Whether key_for() gives it for any input.
bool works_machine(SDL_Scancode place);

/// As it is printed on the key.
std::string key_name(SDL_Scancode place);

/// Two crosses of keys as two sticks, and the arrows as the pedals. A key is on or off, so the
/// stick that it stands for travels at the speed of a hand: a tap is a small move.
class Keyboard {
 public:
  void set(SDL_Scancode key, bool down);
  void release_all() { *this = {}; }

  void advance(double elapsed_s);
  void add_to(Inputs& inputs) const;

 private:
  [[nodiscard]] double down(SDL_Scancode key) const;

  std::set<SDL_Scancode> held_;
  std::set<SDL_Scancode> struck_;  ///< Since the last advance, so that the briefest tap counts.
  Inputs inputs_;
};

}  // namespace berm
