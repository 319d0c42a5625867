#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scenarios/checks/baseline.h"
#include "scenarios/spec/scenario.h"

namespace berm {

struct NoiseRuns {
  std::vector<Trace> traces;  ///< Of those that ran to their end.
  int failed = 0;             ///< Did not end, or broke the scenario's expectations.
};

/// Runs a scenario again in ways that should not matter: each time with another seed, and with
/// gravity and cohesion off by up to 0.02%. The same scenario always gets the same runs.
NoiseRuns run_for_noise(const Scenario& scenario, int count, Step interval);

/// Unsteady hands move the levers by more than many a change does. So they count as part of the
/// script, and wander alike in all runs that are compared. None if the hands are steady.
std::optional<std::uint64_t> operator_seed_of(const Scenario& scenario);

/// The trace of a scenario whose hands wander as they do under another seed.
Trace trace_with_hands(Scenario scenario, std::uint64_t operator_seed, Step interval);

}  // namespace berm
