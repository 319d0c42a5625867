#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/bench/meters.h"
#include "scenarios/simulation/simulation.h"
#include "sim/grains/grain_set.h"
#include "sim/world/world.h"
#include "training/runs/open.h"

namespace berm {
namespace {

/// Runs a scenario to its end, and gives the cost and the work of each period of some minutes.
Figures periods_of(const std::string& scenario, const RunOptions& options, int minutes) {
  const Run run = open_run(benchmark_scenario(scenario), options);
  Figures figures;
  for (int last = minutes;; last += minutes) {
    const double began_s = thread_time_s();
    double grain_steps = 0;
    for (Step step = 0; step < minutes * minute_steps; ++step) {
      if (!advance(run, 1)) {
        figures["given_up"] = steps_given_up(run);
        return figures;
      }
      grain_steps += static_cast<double>(run.simulation->world().grains().size());
    }
    figures[fmt::format("to minute {}", last)] = {
        {"cpu_s_a_minute", (thread_time_s() - began_s) / minutes},
        {"mean_grains", grain_steps / static_cast<double>(minutes * minute_steps)},
        {"peak_memory_mb", peak_memory_mb()}};
  }
}

}  // namespace

Figures bench_large_site(const RunOptions& options) {
  const Run small = open_run("demonstration", options);
  const Run large = open_run("demonstration", with_settings(options, {"site.size_m=[1000,1000]"}));
  Profiler on_small(small);
  Profiler on_large(large);
  // The two take turns, so that other work on the machine slows both alike.
  for (bool goes_on = true; goes_on;) {
    goes_on = on_small.advance(steps_per_second);
    goes_on = on_large.advance(steps_per_second) || goes_on;
  }
  const auto cost = [](const Profiler& profiler) {
    return Figures{{"cpu_s", profiler.cpu_s()}, {"grain_steps", profiler.grain_steps()}};
  };
  return {{"40 m", cost(on_small)},
          {"1 km", cost(on_large)},
          {"added_percent", 100 * (on_large.cpu_s() / on_small.cpu_s() - 1)},
          {"peak_memory_of_both_mb", peak_memory_mb()}};
}

Figures bench_driving(const RunOptions& options) { return periods_of("driving", options, 1); }

Figures bench_hour(const RunOptions& options) {
  return periods_of("shift", with_settings(options, {"duration_s=3600"}), 1);
}

Figures bench_shift(const RunOptions& options) {
  return periods_of("shift", with_settings(options, {"duration_s=28800", "site.grain_m=0.14"}), 60);
}

}  // namespace berm
