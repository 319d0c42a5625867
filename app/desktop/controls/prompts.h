#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/desktop/controls/seat.h"

namespace berm {

/// None if the keyboard is in use, or no device works the input.
std::optional<std::string> on_a_device(const Seat& seat, Input input);

/// What to press for an input on whatever is in the operator's hands, or else on the keyboard.
std::string button_for(const Seat& seat, Input input);

struct Prompt {
  std::string button;
  std::string effect;
  bool worked = false;  ///< At this moment.
};

/// For a control as a coaching step names it: a switch, one way of a lever, or "travel". The effect
/// is empty for a name that is none of them.
Prompt prompt_for(const Seat& seat, std::string_view control);

}  // namespace berm
