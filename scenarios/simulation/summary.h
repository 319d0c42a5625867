#pragma once

#include <string>
#include <vector>

#include "scenarios/simulation/referee.h"
#include "scenarios/simulation/statistics.h"

namespace berm {

/// What came of a run.
struct Summary {
  std::string title;
  double simulated_s = 0;
  double cpu_s = 0;  ///< Of the whole program, over the steps.
  StepTimes step_times;
  std::string state_hash;
  std::vector<std::string> channel_names;
  std::vector<Statistics> channels;
  std::vector<Verdict> verdicts;
  EventLog events;
  std::optional<Assessment> assessment;
  bool scripted = false;  ///< The scenario's script worked the controls.

  /// Its expectations held, and the work met the standard of its exercise if it has one.
  [[nodiscard]] bool passed() const;
  [[nodiscard]] std::string to_json() const;
  /// For a person to read.
  [[nodiscard]] std::string to_text() const;
};

/// Steps a simulation until its commands end, and judges it.
Summary run_to_end(Simulation& simulation, const CommandSource& next_commands);

/// The processor time that the program has used so far, on all of its threads.
double cpu_time_s();

}  // namespace berm
