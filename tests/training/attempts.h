#pragma once

#include <cstdlib>
#include <string>
#include <vector>

#include "scenarios/simulation/simulation.h"

namespace berm {

/// scripts/soak sets this, for more seeds, the shipped grains and attempts of full length.
inline bool is_soak() { return std::getenv("BERM_SOAK") != nullptr; }

/// In coarse grains, unless this is a soak.
inline Scenario load_exercise(const std::string& name, int seed,
                              std::vector<std::string> overrides = {}) {
  if (!is_soak()) overrides.insert(overrides.begin(), "site.grain_m=0.12");
  return load_scenario(name, {.overrides = std::move(overrides), .seed = seed});
}

inline Assessment play_script(Scenario scenario) {
  Simulation simulation(std::move(scenario));
  while (const std::optional<Commands> commands = simulation.scripted()) simulation.step(*commands);
  return *simulation.assessment();
}

}  // namespace berm
