#include "app/desktop/controls/lever_layout.h"

namespace berm {

Levers LeverLayout::levers_of(Pattern pattern, const Inputs& inputs) const {
  Levers positions{};
  for (LeverIndex lever = 0; lever < levers.size(); ++lever) {
    positions.at(lever) = inputs.net(levers[lever].move(pattern));
  }
  return positions;
}

Inputs LeverLayout::inputs_of(Pattern pattern, const Levers& positions) const {
  Inputs inputs;
  for (LeverIndex lever = 0; lever < levers.size(); ++lever) {
    inputs.press(levers[lever].move(pattern), positions.at(lever));
    inputs.press(opposite(levers[lever].move(pattern)), -positions.at(lever));
  }
  return inputs;
}

const LeverLayout::Way* LeverLayout::way_of(Pattern pattern, Input input) const {
  for (const Lever& lever : levers) {
    if (lever.move(pattern) == input) return &lever.positive;
    if (lever.move(pattern) == opposite(input)) return &lever.negative;
  }
  return nullptr;
}

std::string_view LeverLayout::effect_of(Pattern pattern, Input input) const {
  if (!is_move(input)) return switch_label(input);
  const Way* way = way_of(pattern, input);
  return way == nullptr ? std::string_view() : way->label;
}

}  // namespace berm
