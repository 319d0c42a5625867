#pragma once

#include <functional>
#include <string>

#include "training/reports/debrief.h"

namespace CLI {
class App;
class Validator;
}  // namespace CLI

namespace berm {

struct RunOptions;

enum class Exit { success = 0, check_failed = 1, bad_input = 2, fault = 3 };

/// Carries out a command, once its arguments have been parsed.
using Action = std::function<Exit()>;

/// A row of the program's table of commands.
struct ProgramCommand {
  std::string name;
  std::string summary;
  Action (*declare)(CLI::App& command);  ///< Adds the command's arguments.
};

/// --threads and --set, which every command that simulates takes.
void declare_run_options(CLI::App& command, RunOptions& options);

/// For an option that is a time. CLI11's own range would let NaN through.
CLI::Validator time_in_seconds();

Action declare_check(CLI::App& command);
Action declare_list(CLI::App& command);
Action declare_records(CLI::App& command);
Action declare_report(CLI::App& command, PictureSource (*make_pictures)());
Action declare_run(CLI::App& command);
Action declare_spec(CLI::App& command);

}  // namespace berm
