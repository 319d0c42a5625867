#include <nlohmann/json.hpp>

#include "app/cli/bench/meters.h"
#include "scenarios/simulation/simulation.h"

namespace berm {

Figures bench_vehicles(const RunOptions& options) {
  const Run run = open_run(benchmark_scenario("vehicles"), options);
  Simulation& simulation = *run.simulation;
  // Whole steps are timed, so the ground's share and the channels' are included.
  const auto step_ms = [&](const CommandSource& next_commands) {
    const Step first = simulation.now();
    const double began_s = thread_time_s();
    while (const std::optional<Commands> commands = next_commands()) simulation.step(*commands);
    return 1000 * (thread_time_s() - began_s) / static_cast<double>(simulation.now() - first);
  };
  const double working_ms = step_ms(run.next_commands);
  const Step end = simulation.now() + steps(60);
  const double idle_ms =
      step_ms([&] { return simulation.now() < end ? std::optional(Commands{}) : std::nullopt; });
  return {{"steps", simulation.now()},
          {"working_step_cpu_ms", working_ms},
          {"idle_step_cpu_ms", idle_ms},
          {"idle_times_real_time", 1000 * step_s / idle_ms}};
}

}  // namespace berm
