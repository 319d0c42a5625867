#pragma once

#include <algorithm>
#include <any>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sim/core/units.h"
#include "vehicles/controls/controls.h"

namespace berm {

/// Levers against time, joined by straight lines. A `levers` step is a trace of one row.
struct LeverTrace {
  struct Row {
    double time_s = 0;
    Levers levers{};
  };

  std::vector<Row> rows;  ///< By rising time.
  Step length = 0;
  bool horn = false;

  [[nodiscard]] Levers at(double time_s) const;
};

/// Sets those of the cab's switches that it names. They stay set.
struct Switches {
  std::optional<bool> key_on;
  std::optional<bool> unlocked;
  std::optional<double> throttle;
  std::optional<bool> auto_idle;
  std::optional<bool> fast_travel;
  std::optional<bool> hooked;
  std::optional<bool> belt;
};

/// Turns the operator's head.
struct Look {
  double to_deg = 0;
};

/// Where a head that is turning to `wanted_deg` has got to after one more step.
inline double turn_head_deg(double gaze_deg, double wanted_deg) {
  constexpr double stride_deg = 120 * step_s;
  return std::clamp(wanted_deg, gaze_deg - stride_deg, gaze_deg + stride_deg);
}

/// Holds the levers until a channel is within bounds.
struct Wait {
  std::string channel;
  double min = 0;
  double max = 0;
  Step longest = 0;
  Levers levers{};
};

/// An event: a "camera" to cut to, a "caption", or a "worker" to be sent in.
struct LogEntry {
  std::string kind;
  std::string text;
};

/// Work for the virtual operator of the script's machine, who alone knows what it holds.
struct Job {
  std::any order;  ///< Empty: let go of the levers, and wait for the machine to stop.
};

struct ScriptStep {
  std::variant<LeverTrace, Switches, Look, Wait, LogEntry, Fault, Job> action;
  std::string name;   ///< Such as "step 3 (dig)".
  std::string where;  ///< File, line and name, for messages.
};

/// With every `repeat` written out.
using Script = std::vector<ScriptStep>;

}  // namespace berm
