#include <limits>
#include <nlohmann/json.hpp>

#include "app/cli/bench/meters.h"
#include "scenarios/checks/suite.h"
#include "scenarios/simulation/simulation.h"
#include "sim/core/input_error.h"

namespace berm {

Figures bench_five_buckets(const RunOptions& options) {
  const Run run = open_run("demonstration", options);
  Profiler profiler(run);
  profiler.advance(std::numeric_limits<Step>::max());
  Figures figures{{"cut_kg", run.simulation->channel("soil.cut_kg")},
                  {"peak_memory_mb", peak_memory_mb()}};
  figures.update(profiler.figures());
  return figures;
}

Figures bench_check(const RunOptions& options) {
  CheckOptions check_options{.run = options};
  check_options.run.overrides.emplace_back("duration_s=15");
  const std::vector<std::string> suite(8, "demonstration");
  const auto time_s = [&](int jobs) {
    std::vector<CheckResult> results;
    const double wall_s =
        wall_time_s([&] { results = check_all(suite, check_options, jobs, [](const auto&) {}); });
    if (results[0].status > CheckResult::Status::failed) throw InputError(results[0].messages[0]);
    return wall_s;
  };
  const double one_s = time_s(1);
  const double two_s = time_s(2);
  return {{"scenarios", suite.size()},
          {"one_job_wall_s", one_s},
          {"two_jobs_wall_s", two_s},
          {"times_as_fast", one_s / two_s}};
}

}  // namespace berm
