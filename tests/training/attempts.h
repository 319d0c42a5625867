#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "scenarios/simulation/simulation.h"
#include "sim/core/random.h"
#include "training/runs/open.h"

namespace berm {

/// scripts/soak sets this, for more seeds, the shipped grains and attempts of full length.
inline bool is_soak() { return std::getenv("BERM_SOAK") != nullptr; }

/// In coarse grains, unless this is a soak.
inline Scenario load_exercise(const std::string& name, int seed,
                              std::vector<std::string> overrides = {}) {
  if (!is_soak()) overrides.insert(overrides.begin(), "site.grain_m=0.12");
  return load_scenario(name, {.overrides = std::move(overrides), .seed = seed});
}

/// Steps, as they would be written between the brackets of `script = [...]`.
inline Script script_for(const std::string& exercise, const std::string& steps) {
  return load_exercise(exercise, 1, {"script=[" + steps + "]"}).script;
}

inline Assessment play_script(Scenario scenario) {
  Simulation simulation(std::move(scenario));
  while (const std::optional<Commands> commands = simulation.scripted()) simulation.step(*commands);
  return *simulation.assessment();
}

inline double points_lost(const Assessment& result, const std::string& rule) {
  double points = 0;
  for (const Deduction& deduction : result.deductions) {
    if (deduction.rule == rule) points += deduction.points;
  }
  return points;
}

class EveryExercise : public testing::TestWithParam<std::string> {
 protected:
  /// Each exercise has its own.
  static int seed(int number = 0) {
    std::uint64_t bits = number;
    for (const char letter : GetParam()) bits = random_bits(bits, letter);
    return static_cast<int>(bits % 1'000'000);
  }
};

/// A name with dashes, as GoogleTest will take it.
inline std::string test_name(std::string name) {
  std::ranges::replace(name, '-', '_');
  return name;
}

}  // namespace berm
