#include "scenarios/checks/noise.h"

#include <limits>

#include "scenarios/checks/tracer.h"
#include "scenarios/files/scenario_file.h"
#include "scenarios/simulation/summary.h"
#include "sim/core/input_error.h"
#include "sim/core/random.h"

namespace berm {
namespace {

/// A seed does nothing where there are no grains, though the operator there may still be chaotic.
Scenario disturbed(const Scenario& original, int run) {
  constexpr double most_nudge = 2e-4;
  const std::uint64_t key = random_bits(original.world.seed, run);
  ScenarioInputs inputs = original.inputs;
  inputs.seed = static_cast<int>(key % std::numeric_limits<int>::max());
  Scenario scenario = reload_scenario(std::move(inputs), original.world.threads, original.monitor);
  scenario.clumsiness.seed = operator_seed_of(original);
  scenario.world.site.gravity_m_s2 *= 1 + most_nudge * random_signed(key, 0);
  for (Soil& soil : scenario.world.site.soils) {
    soil.cohesion_kpa *= 1 + most_nudge * random_signed(key, 1);
  }
  return scenario;
}

}  // namespace

NoiseRuns run_for_noise(const Scenario& scenario, int count, Step interval) {
  NoiseRuns runs;
  for (int run = 0; run < count; ++run) {
    try {
      Simulation simulation(disturbed(scenario, run));
      Tracer tracer(simulation, interval);
      if (!run_to_end(simulation, [&] { return simulation.scripted(); }).passed()) ++runs.failed;
      if (tracer.trace().length() > 0) runs.traces.push_back(tracer.trace());
    } catch (const InputError&) {
      ++runs.failed;  // A step of its script could not be done.
    }
  }
  return runs;
}

std::optional<std::uint64_t> operator_seed_of(const Scenario& scenario) {
  if (scenario.clumsiness.noise == 0) return std::nullopt;
  return scenario.world.seed;
}

Trace trace_with_hands(Scenario scenario, std::uint64_t operator_seed, Step interval) {
  scenario.clumsiness.seed = operator_seed;
  Simulation simulation(std::move(scenario));
  Tracer tracer(simulation, interval);
  run_to_end(simulation, [&] { return simulation.scripted(); });
  return tracer.trace();
}

}  // namespace berm
