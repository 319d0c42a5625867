#include "app/cli/commands.h"

#include <CLI/CLI.hpp>

#include "scenarios/files/run_options.h"

namespace berm {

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
