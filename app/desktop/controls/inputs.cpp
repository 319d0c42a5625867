#include "app/desktop/controls/inputs.h"

namespace berm {

Input positive_move(Pattern pattern, Function function) {
  PerFunction<Input> moves{.boom = Input::right_stick_back,
                           .stick = Input::left_stick_back,
                           .bucket = Input::right_stick_left,
                           .swing = Input::left_stick_left,
                           .left_track = Input::left_pedal_forward,
                           .right_track = Input::right_pedal_forward};
  if (pattern == Pattern::backhoe) std::swap(moves.boom, moves.stick);
  return moves[function];
}

Levers levers_of(Pattern pattern, const Inputs& inputs) {
  Levers levers{};
  for (const Function function : functions) {
    levers[function] = inputs.net(positive_move(pattern, function));
  }
  return levers;
}

Inputs inputs_of(Pattern pattern, const Levers& levers) {
  Inputs inputs;
  for (const Function function : functions) {
    inputs.press(positive_move(pattern, function), levers[function]);
    inputs.press(opposite(positive_move(pattern, function)), -levers[function]);
  }
  return inputs;
}

std::string_view effect_of(Pattern pattern, Input input) {
  constexpr std::array<std::string_view, input_count - move_count> switches{
      "Horn",          "Lock lever",         "Camera",    "Menu",       "Seat belt", "Engine key",
      "Hook",          "Idle or full speed", "Look left", "Look right", "Help",      "Travel speed",
      "More throttle", "Less throttle",      "Auto-idle", "Look up",    "Look down", "Lean left",
      "Lean right",    "Lean forward",       "Lean back"};
  constexpr PerFunction<const char*> positive{
      "Boom up",    "Stick in",           "Bucket curl",
      "Swing left", "Left track forward", "Right track forward"};
  constexpr PerFunction<const char*> negative{"Boom down",   "Stick out",       "Bucket dump",
                                              "Swing right", "Left track back", "Right track back"};
  for (const Function function : functions) {
    if (positive_move(pattern, function) == input) return positive[function];
    if (positive_move(pattern, function) == opposite(input)) return negative[function];
  }
  return switches.at(index_of(input) - move_count);
}

std::string request_for(Input input) {
  if (moves_head(input)) return "Work a control for “" + std::string(effect_of({}, input)) + "”";
  if (!is_move(input)) return "Press a button for “" + std::string(effect_of({}, input)) + "”";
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
