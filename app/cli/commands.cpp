#include "app/cli/commands.h"

#include <CLI/CLI.hpp>

#include "scenarios/spec/run_options.h"

namespace berm {

CLI::Validator time_in_seconds() {
  constexpr double latest_s = 1e6;
  return {[](const std::string& typed) -> std::string {
            double time_s = 0;
            if (CLI::detail::lexical_cast(typed, time_s) && time_s >= 0 && time_s <= latest_s)
              return "";
            return "'" + typed + "' is not a number of seconds from 0 to a million";
          },
          ""};
}

void declare_run_options(CLI::App& command, RunOptions& options) {
  constexpr int max_threads = 256;
  command.add_option("--threads", options.threads, "Threads of the solver; results are the same")
      ->check(CLI::Range(1, max_threads))
      ->capture_default_str();
  command.add_option("--set", options.overrides, "Change a scenario key, as site.grain_m=0.05")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

}  // namespace berm
