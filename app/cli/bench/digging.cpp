#include <nlohmann/json.hpp>

#include "app/cli/bench/meters.h"
#include "scenarios/simulation/simulation.h"
#include "training/runs/open.h"

namespace berm {
namespace {

/// Runs a scenario to its end, and gives the named channels with the time that it took.
Figures profile(const std::string& scenario, const RunOptions& options,
                const std::vector<std::string>& channels) {
  const Run run = open_run(scenario, options);
  Profiler profiler(run);
  profiler.advance(to_the_end);
  Figures figures{{"peak_memory_mb", peak_memory_mb()}};
  for (const std::string& channel : channels) figures[channel] = run.simulation->channel(channel);
  figures.update(profiler.figures());
  return figures;
}

Figures headline_of(const std::string& scenario, const RunOptions& options) {
  const Run run = open_run(scenario, options);
  Profiler profiler(run);
  profiler.advance(to_the_end);
  return profiler.headline();
}

}  // namespace

Figures bench_five_buckets(const RunOptions& options) {
  return profile("demonstration", options, {"soil.cut_kg"});
}

Figures bench_loading(const RunOptions& options) {
  return profile(benchmark_scenario("truck"), options, {"soil.cut_kg", "truck.load_kg"});
}

Figures bench_fine_loading(const RunOptions& options) {
  return bench_loading(with_settings(options, {"site.grain_m=0.04", "duration_s=40"}));
}

Figures bench_crew(const RunOptions& options) {
  return {
      {"one_pair", headline_of(benchmark_scenario("crew"), with_settings(options, {"crew=[]"}))},
      {"two_pairs", headline_of(benchmark_scenario("crew"), options)}};
}

Figures bench_cave_in(const RunOptions& options) {
  return profile(benchmark_scenario("cave-in"), options, {"soil.failed_kg"});
}

Figures bench_soils(const RunOptions& options) {
  Figures figures;
  for (const std::string scenario : {"truck", "small-machine"}) {
    for (const std::string& soil : list_names(Kind::soil)) {
      figures[scenario][soil] =
          headline_of(benchmark_scenario(scenario),
                      with_settings(options, {"site.soil=" + soil, "duration_s=60"}));
    }
  }
  return figures;
}

Figures bench_exercises(const RunOptions& options) {
  Figures figures = Figures::object();
  for (const std::string& name : list_names(Kind::exercise)) {
    figures[name] = headline_of(name, options);
  }
  return figures;
}

}  // namespace berm
