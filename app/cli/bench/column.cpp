#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/cli/bench/lammps.h"
#include "app/cli/bench/meters.h"
#include "scenarios/simulation/simulation.h"
#include "sim/core/input_error.h"
#include "training/runs/open.h"

namespace berm {
namespace {

constexpr Step leg_steps = steps_per_second / 2;

struct Overlaps {
  double sum = 0;  ///< Each as a share of the pair's mean radius.
  std::int64_t count = 0;

  [[nodiscard]] double mean_percent() const { return 100 * sum / static_cast<double>(count); }
};

void add_overlaps(Overlaps& overlaps, std::vector<Grain> grains) {
  std::ranges::sort(grains, {}, [](const Grain& grain) { return grain.at_m.x() - grain.radius_m; });
  for (auto a = grains.begin(); a != grains.end(); ++a) {
    const float east_m = a->at_m.x() + a->radius_m;
    for (auto b = a + 1; b != grains.end() && b->at_m.x() - b->radius_m < east_m; ++b) {
      const double reach_m = a->radius_m + b->radius_m;
      const double overlap_m = reach_m - (a->at_m - b->at_m).norm();
      if (overlap_m <= 0) continue;
      overlaps.sum += overlap_m / (reach_m / 2);
      ++overlaps.count;
    }
  }
}

/// The same measures of either program's grains, to show that both did the same job.
Figures describe_collapse(const std::vector<std::vector<Grain>>& samples) {
  Overlaps throughout;
  for (const std::vector<Grain>& grains : samples) add_overlaps(throughout, grains);
  Overlaps at_end;
  add_overlaps(at_end, samples.back());
  std::vector<float> radii_m;
  for (const Grain& grain : samples.back()) radii_m.push_back(grain.at_m.head<2>().norm());
  std::ranges::sort(radii_m);
  return {{"grains", radii_m.size()},
          {"contacts", at_end.count},
          {"mean_overlap_percent", throughout.mean_percent()},
          {"final_overlap_percent", at_end.mean_percent()},
          {"radius_of_95_percent_m", radii_m[radii_m.size() * 95 / 100]}};
}

/// The column of data/benchmarks in the same proportions, with about this many grains.
RunOptions column_of(int grains, const RunOptions& options) {
  const double scale = std::cbrt(grains / 10'000.0);
  return with_settings(options, {fmt::format("column.0.radius_m={}", 1.2 * scale),
                                 fmt::format("column.0.height_m={}", 1.95 * scale)});
}

Figures collapse(const RunOptions& options, bool against_lammps) {
  const Run run = open_run(benchmark_scenario("column"), options);
  const std::vector<Grain> start = run.simulation->frame().grains;
  Profiler profiler(run);
  std::vector<std::vector<Grain>> samples;
  while (profiler.advance(leg_steps)) samples.push_back(run.simulation->frame().grains);
  if (samples.empty() || samples.back().empty()) {
    throw InputError("the column needs half a second, and grains that do not settle");
  }
  Figures figures{{"berm", describe_collapse(samples)}};
  figures["berm"].update(profiler.figures());
  figures["berm"]["grain_step_cpu_ns"] =
      1e9 * profiler.cpu_s() / static_cast<double>(profiler.grain_steps());
  if (!against_lammps) return figures;

  const std::optional<LammpsRun> lammps =
      run_lammps(start, run.simulation->scene().site.gravity_m_s2, static_cast<int>(samples.size()),
                 seconds(leg_steps));
  if (!lammps) {
    figures["lammps"] = "skipped: lmp is not installed (Debian's package is lammps)";
    return figures;
  }
  figures["lammps"] = describe_collapse(lammps->samples);
  figures["lammps"]["cpu_s"] = lammps->cpu_s;
  figures["times_as_fast"] = lammps->cpu_s / profiler.cpu_s();
  return figures;
}

}  // namespace

Figures bench_column(const RunOptions& options) { return collapse(options, true); }

Figures bench_column_sizes(const RunOptions& options) {
  constexpr int most_for_lammps = 50'000;
  Figures figures;
  for (const int grains : {2000, 10'000, 50'000, 200'000}) {
    figures[std::to_string(grains)] =
        collapse(column_of(grains, options), grains <= most_for_lammps);
  }
  return figures;
}

Figures bench_threads(const RunOptions& options) {
  RunOptions column = column_of(50'000, options);
  column.threads = 1;
  const Run one = open_run(benchmark_scenario("column"), column);
  column.threads = std::max(2, options.threads);
  const Run many = open_run(benchmark_scenario("column"), column);
  double one_s = 0;
  double many_s = 0;
  for (bool goes_on = true; goes_on;) {
    one_s += wall_time_s([&] { advance(one, leg_steps); });
    many_s += wall_time_s([&] { goes_on = advance(many, leg_steps); });
  }
  return {{"grains", std::lround(one.simulation->channel("grains.count"))},
          {"simulated_s", seconds(one.simulation->now())},
          {"one_thread_wall_s", one_s},
          {"threads", column.threads},
          {"threads_wall_s", many_s},
          {"times_as_fast", one_s / many_s},
          {"same_state_hash", one.simulation->state_hash() == many.simulation->state_hash()}};
}

}  // namespace berm
