#include <CLI/CLI.hpp>
#include <iostream>
#include <vector>

#include "app/cli/commands.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

/// The row with no name is what the bare `berm` does.
std::vector<ProgramCommand> program_commands() {
  std::vector<ProgramCommand> commands{
      {"run", "Simulate a scenario with no window, as fast as it goes", declare_run},
      {"check", "Check scenarios and recordings against what is expected of them", declare_check},
      {"list", "Name the exercises, scenarios, machines, soils and worlds", declare_list},
  };
#if BERM_GRAPHICS
#endif
  return commands;
}

Exit run_program(int argc, char** argv) {
  CLI::App program("Berm, an open earthmoving training simulator", "berm");
  program.set_version_flag("--version", "berm " BERM_VERSION);
  program.require_subcommand(0, 1);
  Action action = [&] {
    std::cout << program.help();
    return Exit::success;
  };
  for (const ProgramCommand& row : program_commands()) {
    if (row.name.empty()) {
      action = row.declare(program);
      continue;
    }
    CLI::App& command = *program.add_subcommand(row.name, row.summary);
    command.callback([&action, chosen = row.declare(command)] { action = chosen; });
  }
  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? Exit::success : Exit::bad_input;
  }
  return action();
}

}  // namespace
}  // namespace berm

int main(int argc, char** argv) {
  try {
    return static_cast<int>(berm::run_program(argc, argv));
  } catch (const berm::InputError& error) {
    std::cerr << "berm: " << error.what() << '\n';
    return static_cast<int>(berm::Exit::bad_input);
  } catch (const std::exception& error) {
    std::cerr << "berm: " << error.what() << '\n';
    return static_cast<int>(berm::Exit::fault);
  }
}
