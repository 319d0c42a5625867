#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/events.h"
#include "vehicles/controls/controls.h"

namespace berm {

/// Everything that changes a run at one step. Trainees, scripts and recordings all give these.
struct Commands {
  Controls controls{};
  std::vector<Fault> faults{};
  /// To be logged, at this step: "camera", "caption" and the like.
  std::vector<Event> events{};
  /// The machine that the controls and the faults are for: "" is the scenario's [machine]. While
  /// this names one of the crew, that one's script waits, and the [machine] stands locked.
  std::string seat{};
};

/// Gives the commands of each step in turn, and none once the run is over.
using CommandSource = std::function<std::optional<Commands>()>;

}  // namespace berm
