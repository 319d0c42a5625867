#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>
#include <sstream>
#include <thread>

#include "app/cli/commands.h"
#include "io/input_guard.h"
#include "io/output_files.h"
#include "scenarios/checks/suite.h"
#include "sim/core/input_error.h"
#include "training/assessor/assessor.h"

namespace berm {
namespace {

struct CheckArguments {
  std::vector<std::string> paths;
  std::string junit;
  std::string shard = "1/1";
  int jobs = 0;
  CheckOptions options;
};

std::vector<std::string> chosen_checks(const CheckArguments& arguments) {
  int index = 0;
  int count = 0;
  char slash = 0;
  std::istringstream shard(arguments.shard);
  if (!(shard >> index >> slash >> count) || !shard.eof() || slash != '/' || index < 1 ||
      index > count) {
    throw InputError("--shard takes I/N, with I from 1 to N, such as 2/4");
  }
  return shard_of(find_checks(arguments.paths), index, count);
}

void print_result(const CheckResult& result) {
  constexpr std::array labels{"ok", "FAIL", "ERROR", "ERROR"};
  fmt::print("{:<6}{} ({:.1f} s)\n", labels.at(static_cast<std::size_t>(result.status)),
             result.name, result.wall_s);
  std::fflush(stdout);
  for (const std::string& message : result.messages) {
    fmt::print(result.status <= CheckResult::Status::failed ? stdout : stderr, "      {}\n",
               message);
  }
  std::fflush(stdout);
}

Exit run_checks(const CheckArguments& arguments) {
  const InputGuard guard;
  const std::vector<std::string> checks = chosen_checks(arguments);
  make_folder(std::filesystem::path(arguments.junit).parent_path());
  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  const int jobs =
      arguments.jobs > 0 ? arguments.jobs : std::max(1, cores / arguments.options.run.threads);
  const std::vector<CheckResult> results =
      check_all(checks, arguments.options, make_assessor, jobs, print_result);
  if (!arguments.junit.empty()) write_text(arguments.junit, junit_report(results));
  fmt::print("{} of {} passed\n",
             std::ranges::count(results, CheckResult::Status::passed, &CheckResult::status),
             results.size());
  constexpr std::array exits{Exit::success, Exit::check_failed, Exit::bad_input, Exit::fault};
  return exits.at(
      static_cast<std::size_t>(std::ranges::max(results, {}, &CheckResult::status).status));
}

}  // namespace

Action declare_check(CLI::App& command) {
  const auto arguments = std::make_shared<CheckArguments>();
  command.add_option("paths", arguments->paths, "Scenarios, recordings and folders of them")
      ->required();
  command.add_option("--junit", arguments->junit, "Write a JUnit report")->type_name("FILE");
  command.add_flag("--update", arguments->options.update, "Write each scenario's baseline");
  // Among more than 50, the scenario's own run could be an outlier of its own baseline.
  command
      .add_option("--runs", arguments->options.runs,
                  "How many runs an update measures the noise over; by default, 16")
      ->check(CLI::Range(1, 50));
  command.add_flag("--exact", arguments->options.exact, "Require the same state_hash too");
  command.add_option("--jobs", arguments->jobs, "How many to run at once; by default, one a core")
      ->check(CLI::Range(1, 1024));
  command.add_option("--shard", arguments->shard, "Run only the Ith of N parts, counting from 1")
      ->type_name("I/N");
  command
      .add_option_function<std::string>(
          "--plots", [=](const std::string& folder) { arguments->options.plots = folder; },
          "Where plots of differences go; by default, berm-plots")
      ->type_name("DIR");
  declare_run_options(command, arguments->options.run);
  return [arguments] { return run_checks(*arguments); };
}

}  // namespace berm
