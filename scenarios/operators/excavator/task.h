#pragma once

#include <cstdint>
#include <optional>

#include "scenarios/operators/excavator/hands.h"
#include "scenarios/spec/operator.h"

namespace berm {

/// What a task does in one step.
struct Act {
  Wish wish{};
  Progress progress = Progress::working;
  bool horn = false;
  bool locks = false;
  std::optional<bool> hooked{};
  std::optional<double> gaze_deg{};
};

/// The stage that a task is at, and how long it has been there, so that none lasts for ever.
template <class Name>
struct TaskStage {
  Name name{};
  double time_s = 0;

  void go_to(Name next) { *this = {next}; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(name, time_s);
  }
};

/// After this long on the way somewhere, the operator gives up.
inline constexpr double patience_s = 45;

}  // namespace berm
