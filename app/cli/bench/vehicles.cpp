#include <nlohmann/json.hpp>

#include "app/cli/bench/meters.h"
#include "scenarios/simulation/simulation.h"
#include "training/runs/open.h"

namespace berm {

// Whole steps are timed, so the ground's share and the channels' are included.

Figures bench_vehicles(const RunOptions& options) {
  const Run run = open_run(benchmark_scenario("vehicles"), options);
  const double began_s = thread_time_s();
  advance(run, to_the_end);
  const auto taken = static_cast<double>(run.simulation->now());
  return {{"steps", taken}, {"step_cpu_ms", 1000 * (thread_time_s() - began_s) / taken}};
}

Figures bench_idle(const RunOptions& options) {
  const Run run = open_run("demonstration", options);
  advance(run, to_the_end);
  const auto idle = [&](Step count) {
    const double began_s = thread_time_s();
    for (Step step = 0; step < count; ++step) run.simulation->step({});
    return thread_time_s() - began_s;
  };
  idle(steps(10));
  const double cpu_s = idle(minute_steps);
  return {{"grains", run.simulation->channel("grains.count")},
          {"step_cpu_ms", 1000 * cpu_s / minute_steps},
          {"times_real_time", seconds(minute_steps) / cpu_s}};
}

}  // namespace berm
