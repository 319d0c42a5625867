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
Figures bench_column(const RunOptions& options);
Figures bench_vehicles(const RunOptions& options);
Figures bench_recording(const RunOptions& options);
Figures bench_long_recording(const RunOptions& options);
Figures bench_check(const RunOptions& options);

}  // namespace berm
