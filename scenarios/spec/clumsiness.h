#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "sim/core/units.h"
#include "vehicles/controls/controls.h"

namespace berm {

/// How far a script's hands fall short of an expert's.
struct Clumsiness {
  double noise = 0;  ///< The most that a lever in use wanders, as a share of its travel.
  Step delay = 0;
  std::optional<std::uint64_t> seed{};  ///< Of the wandering, in place of the scenario's.
};

/// Turns what a script means the levers to do into what they do.
class UnsteadyHands {
 public:
  UnsteadyHands(const Clumsiness& clumsiness, std::uint64_t seed)
      : clumsiness_(clumsiness), seed_(seed) {}

  /// Once a step.
  Levers move(const Levers& meant, Step now);
  /// At the last step.
  [[nodiscard]] Levers meant() const { return meant_.empty() ? Levers{} : meant_.back(); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(meant_);
  }

 private:
  Clumsiness clumsiness_;
  std::uint64_t seed_;
  std::deque<Levers> meant_;
};

}  // namespace berm
