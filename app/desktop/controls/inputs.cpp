#include "app/desktop/controls/inputs.h"

namespace berm {

std::string_view switch_label(Input input) {
  constexpr std::array<std::string_view, input_count - move_count> switches{
      "Horn",          "Lock lever",         "Camera",    "Menu",       "Seat belt", "Engine key",
      "Hook",          "Idle or full speed", "Look left", "Look right", "Help",      "Travel speed",
      "More throttle", "Less throttle",      "Auto-idle", "Look up",    "Look down", "Lean left",
      "Lean right",    "Lean forward",       "Lean back"};
  return switches.at(index_of(input) - move_count);
}

std::string request_for(Input input) {
  if (moves_head(input)) return "Work a control for “" + std::string(switch_label(input)) + "”";
  if (!is_move(input)) return "Press a button for “" + std::string(switch_label(input)) + "”";
  constexpr std::array<const char*, move_count> requests{
      "Push the left stick forward",       "Pull the left stick back",
      "Push the left stick to the right",  "Push the left stick to the left",
      "Push the right stick forward",      "Pull the right stick back",
      "Push the right stick to the right", "Push the right stick to the left",
      "Press the left pedal forward",      "Press the left pedal back",
      "Press the right pedal forward",     "Press the right pedal back"};
  return requests.at(index_of(input));
}

}  // namespace berm
