#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "app/desktop/controls/inputs.h"
#include "vehicles/controls/controls.h"

namespace berm {

/// Which move of a stick or pedal works each of a machine's levers, and the words for them.
struct LeverLayout {
  struct Way {
    std::string control;  ///< As coaching names it.
    std::string label;
  };
  struct Lever {
    std::string name;
    std::array<Input, pattern_names.size()> moves{};  ///< That make it positive, by Pattern.
    Way positive;
    Way negative;

    [[nodiscard]] Input move(Pattern pattern) const { return moves.at(static_cast<int>(pattern)); }
  };

  std::vector<Lever> levers;  ///< By LeverIndex.
  std::string how_to_work;
  std::string pattern_hint;
  std::string pedals_label;

  [[nodiscard]] Levers levers_of(Pattern pattern, const Inputs& inputs) const;
  [[nodiscard]] Inputs inputs_of(Pattern pattern, const Levers& positions) const;
  /// Null for a switch, or a move that works no lever.
  [[nodiscard]] const Way* way_of(Pattern pattern, Input input) const;
  /// What an input does, in words; empty if it does nothing.
  [[nodiscard]] std::string_view effect_of(Pattern pattern, Input input) const;
};

}  // namespace berm
