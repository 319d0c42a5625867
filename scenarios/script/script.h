#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "scenarios/operator/jobs.h"
#include "sim/core/units.h"
#include "vehicles/controls.h"

namespace berm {

/// Levers against time, joined by straight lines. A `levers` step is a trace of one row.
struct LeverTrace {
  struct Row {
    double time_s = 0;
    Levers levers;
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

/// Holds the levers until a channel is within bounds.
struct Wait {
  std::string channel;
  double min = 0;
  double max = 0;
  Step longest = 0;
  Levers levers;
};

/// An event: a "camera" to cut to, a "caption", or a "worker" to be sent in.
struct LogEntry {
  std::string kind;
  std::string text;
};

struct ScriptStep {
  std::variant<LeverTrace, Switches, Look, Wait, LogEntry, Fault, Job> action;
  std::string name;   ///< Such as "step 3 (dig)".
  std::string where;  ///< File, line and name, for messages.
};

/// With every `repeat` written out.
using Script = std::vector<ScriptStep>;

}  // namespace berm
