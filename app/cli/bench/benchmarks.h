#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "app/cli/commands.h"

namespace berm {

/// Named numbers, each name ending in its unit, and objects of them.
using Figures = nlohmann::ordered_json;

/// A row of the program's table of benchmarks.
struct Benchmark {
  std::string name;
  std::string summary;
  Figures (*measure)(const RunOptions& options);
  bool takes_minutes = false;  ///< Then it runs only when named.
};

Action declare_bench(CLI::App& command, const std::vector<Benchmark>& benchmarks);

Figures bench_five_buckets(const RunOptions& options);
Figures bench_loading(const RunOptions& options);
Figures bench_crew(const RunOptions& options);
Figures bench_fine_loading(const RunOptions& options);
Figures bench_cave_in(const RunOptions& options);
Figures bench_soils(const RunOptions& options);
Figures bench_exercises(const RunOptions& options);

Figures bench_column(const RunOptions& options);
Figures bench_column_sizes(const RunOptions& options);
Figures bench_threads(const RunOptions& options);

Figures bench_vehicles(const RunOptions& options);
Figures bench_idle(const RunOptions& options);

Figures bench_large_site(const RunOptions& options);
Figures bench_driving(const RunOptions& options);
Figures bench_hour(const RunOptions& options);
Figures bench_shift(const RunOptions& options);

Figures bench_recording(const RunOptions& options);
Figures bench_long_recording(const RunOptions& options);

Figures bench_start_up(const RunOptions& options);
Figures bench_import(const RunOptions& options);
Figures bench_reports(const RunOptions& options, PictureSource (*make_pictures)());
Figures bench_check(const RunOptions& options);

}  // namespace berm
