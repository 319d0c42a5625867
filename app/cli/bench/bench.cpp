#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <memory>
#include <nlohmann/json.hpp>

#include "app/cli/bench/meters.h"
#include "scenarios/spec/run_options.h"

namespace berm {
namespace {

struct BenchArguments {
  std::vector<std::string> names;
  bool as_json = false;
  RunOptions options;
};

void print_figures(const Figures& figures, int indent) {
  constexpr int name_width = 32;
  for (const auto& item : figures.items()) {
    const Figures& value = item.value();
    const std::string text = value.is_object()         ? ""
                             : value.is_string()       ? value.get<std::string>()
                             : value.is_number_float() ? fmt::format("{:.4g}", value.get<double>())
                                                       : value.dump();
    fmt::print("{:{}}{:<{}}{}\n", "", indent, item.key(), text.empty() ? 0 : name_width - indent,
               text);
    if (value.is_object()) print_figures(value, indent + 2);
  }
  std::fflush(stdout);
}

}  // namespace

Action declare_bench(CLI::App& command, const std::vector<Benchmark>& benchmarks) {
  const auto arguments = std::make_shared<BenchArguments>();
  std::vector<std::string> names;
  std::string list = "Benchmarks:\n";
  for (const Benchmark& benchmark : benchmarks) {
    names.push_back(benchmark.name);
    list += fmt::format("  {:<28}{}{}\n", benchmark.name, benchmark.summary,
                        benchmark.takes_minutes ? " (only when named)" : "");
  }
  command.footer(list);
  command.add_option("names", arguments->names, "Which to run")
      ->transform(CLI::IsMember(names, CLI::ignore_case));
  command.add_flag("--json", arguments->as_json, "Print JSON");
  declare_run_options(command, arguments->options);
  return [arguments, benchmarks] {
    Figures all;
    for (const Benchmark& benchmark : benchmarks) {
      const bool named = std::ranges::count(arguments->names, benchmark.name) > 0;
      if (arguments->names.empty() ? benchmark.takes_minutes : !named) continue;
      fmt::print(arguments->as_json ? stderr : stdout, "{}: {}\n", benchmark.name,
                 benchmark.summary);
      std::fflush(stdout);
      forget_peak_memory();
      all[benchmark.name] = benchmark.measure(arguments->options);
      if (!arguments->as_json) print_figures(all[benchmark.name], 2);
    }
    if (arguments->as_json) fmt::print("{}\n", all.dump(2));
    return Exit::success;
  };
}

}  // namespace berm
