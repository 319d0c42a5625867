#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/cli/bench/meters.h"
#include "io/temporary_folder.h"
#include "scenarios/checks/suite.h"
#include "scenarios/simulation/summary.h"
#include "scenarios/survey/geotiff.h"
#include "sim/core/input_error.h"
#include "sim/core/random.h"
#include "training/assessor/assessor.h"

namespace berm {
namespace {

/// Times this program taking the demonstration's first step, as a shell would time it.
Figures time_one_step(const RunOptions& options, std::size_t runs) {
  std::vector<std::string> words{"/proc/self/exe", "run", "demonstration"};
  for (const std::string& setting : with_settings(options, {"duration_s=0.02"}).overrides) {
    words.insert(words.end(), {"--set", setting});
  }
  std::vector<double> times_s(runs);
  for (double& time_s : times_s) {
    time_s = wall_time_s([&] {
      if (run_quietly(words, ".") != 0) throw InputError("berm run failed");
    });
  }
  std::ranges::sort(times_s);
  return {{"runs", runs}, {"median_wall_s", times_s[runs / 2]}, {"longest_wall_s", times_s.back()}};
}

/// Rolling ground with the noise of a real survey, and a twentieth of it void, in blocks.
double surveyed_m(Cell cell) {
  constexpr int void_side = 50;
  if (random_unit(cell.x / void_side, cell.y / void_side) < 0.05) return std::nan("");
  return 100 + 5 * std::sin(cell.x / 300.0) * std::cos(cell.y / 200.0) +
         0.02 * random_signed(cell.x, cell.y);
}

}  // namespace

Figures bench_start_up(const RunOptions& options) { return time_one_step(options, 11); }

Figures bench_import(const RunOptions& options) {
  const TemporaryFolder folder;
  const std::string path = folder.path("survey.tif");
  write_geotiff(path, {4000, 4000, 0.25}, {}, surveyed_m);
  Figures figures{{"survey_mb", static_cast<double>(std::filesystem::file_size(path)) / 1e6}};
  figures.update(time_one_step(
      with_settings(options, {"site.terrain=" + path, "site.size_m=[1000,1000]"}), 3));
  return figures;
}

Figures bench_check(const RunOptions& options) {
  const CheckOptions check_options{.run = with_settings(options, {"duration_s=20"})};
  const std::vector<std::string> suite(8, "demonstration");
  // The two take turns, so that a change in the machine's pace meets both.
  constexpr int rounds = 2;
  std::array<double, 2> wall_s{};
  std::array<double, 2> cpu_s{};
  for (int turn = 0; turn < 2 * rounds; ++turn) {
    std::vector<CheckResult> results;
    cpu_s[turn % 2] -= cpu_time_s();
    wall_s[turn % 2] += wall_time_s([&] {
      results = check_all(suite, check_options, make_assessor, 1 + turn % 2, [](const auto&) {});
    });
    cpu_s[turn % 2] += cpu_time_s();
    if (results[0].status > CheckResult::Status::failed) throw InputError(results[0].messages[0]);
  }
  return {{"scenarios", rounds * suite.size()},
          {"one_job", {{"wall_s", wall_s[0]}, {"cpu_s", cpu_s[0]}}},
          {"two_jobs", {{"wall_s", wall_s[1]}, {"cpu_s", cpu_s[1]}}},
          {"times_as_fast", wall_s[0] / wall_s[1]}};
}

}  // namespace berm
