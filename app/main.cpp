#include <CLI/CLI.hpp>
#include <cstdio>
#include <filesystem>
#include <iostream>
#include <nlohmann/json.hpp>
#include <system_error>
#include <vector>

#include "app/cli/bench/benchmarks.h"
#include "app/cli/commands.h"
#include "app/desktop/commands.h"
#include "app/pictures/commands.h"
#include "app/pictures/debrief_pictures.h"
#include "io/names.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

PictureSource report_pictures() {
#if BERM_GRAPHICS
  return debrief_pictures();
#else
  return {};
#endif
}

std::vector<Benchmark> benchmarks() {
  std::vector<Benchmark> rows{
      {"five-buckets", "The demonstration: five buckets dug and dumped", bench_five_buckets},
      {"truck", "Loading a truck", bench_loading},
      {"fine-truck", "Its first 40 s, with grains of 0.04 m", bench_fine_loading},
      {"crew", "Two pairs of machines load and haul, against one pair", bench_crew, true},
      {"cave-in", "Walls 20 m long and 4 m high fall as grains", bench_cave_in},
      {"soils", "Loading in each soil, with each machine", bench_soils, true},
      {"exercises", "The demonstration of each exercise", bench_exercises, true},
      {"column", "A column of 10,000 grains collapses, here and in LAMMPS", bench_column},
      {"column-sizes", "The same from 2,000 to 200,000 grains", bench_column_sizes, true},
      {"threads", "50,000 grains on one thread and on two", bench_threads},
      {"vehicles", "A pair of machines, at work and idle", bench_vehicles},
      {"idle", "An idle machine on a site that it has dug", bench_idle},
      {"large-site", "The demonstration on 40 m and on 1 km", bench_large_site},
      {"driving", "Six minutes of travel over fresh ground", bench_driving},
      {"hour", "The first and the last minutes of an hour's work", bench_hour, true},
      {"shift", "Memory over eight hours of work", bench_shift, true},
      {"start-up", "berm run, from command to exit, for one step", bench_start_up},
      {"import", "The same on a survey of 4000 x 4000 heights", bench_import},
      {"recording", "The cost and size of recording the demonstration", bench_recording},
      {"check", "berm check with one job and with two", bench_check},
      {"reports", "A debrief, and a class report over 1,000 attempts",
       [](const RunOptions& options) { return bench_reports(options, report_pictures); }},
      {"long-recording", "Memory and seeking over half an hour", bench_long_recording, true},
  };
#if BERM_GRAPHICS
  rows.push_back({"sky", "A sky that fills a third of 720p at low quality", bench_sky});
  rows.push_back({"frames-low", "Digging, drawn at low quality in 960x540", bench_low_frames});
  rows.push_back({"frames-high", "The same at high quality in 1920x1080", bench_high_frames, true});
  rows.push_back({"light-change", "Pictures at low quality while night and fog come and go",
                  bench_light_change, true});
  rows.push_back({"first-frame", "From berm play to its first picture, in each exercise",
                  bench_first_frame, true});
  rows.push_back({"window", "Each exercise at low quality in a 960x540 window, with sound",
                  bench_window, true});
#endif
  return rows;
}

/// The row with no name is what the bare `berm` does.
std::vector<ProgramCommand> program_commands() {
  std::vector<ProgramCommand> commands{
      {"run", "Simulate a scenario with no window, as fast as it goes", declare_run},
      {"check", "Check scenarios and recordings against what is expected of them", declare_check},
      {"report", "Write the debrief of one attempt, or the progress over many",
       [](CLI::App& command) { return declare_report(command, report_pictures); }},
      {"records", "List and change trainees, classes and attempts", declare_records},
      {"spec", "Measure a machine's specification sheet by simulating it", declare_spec},
      {"list", "Name the exercises, scenarios, machines, soils and worlds", declare_list},
      {"bench", "Measure speed, work done and time by phase",
       [](CLI::App& command) { return declare_bench(command, benchmarks()); }},
  };
#if BERM_GRAPHICS
  commands.push_back(
      {"render", "Make a picture or a video of a scenario or a recording", declare_render});
  commands.insert(
      commands.begin(),
      {{"", "", declare_start},
       {"play", "Work the machine with joysticks, a gamepad or the keyboard", declare_play},
       {"watch", "Play a script or a recording in the window", declare_watch},
       {"controls", "Show every device and axis live, and what it is bound to", declare_controls}});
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
  const Exit exit = action();
  if (std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the results");
  }
  return exit;
}

}  // namespace
}  // namespace berm

int main(int argc, char** argv) {
  try {
    return static_cast<int>(berm::run_program(argc, argv));
  } catch (const berm::InputError& error) {
    std::cerr << "berm: " << error.what() << '\n';
    return static_cast<int>(berm::Exit::bad_input);
  } catch (const std::filesystem::filesystem_error& error) {
    std::cerr << "berm: cannot use '" << error.path1().string()
              << "': " << berm::lower_case(error.code().message()) << '\n';
    const bool is_mistyped = error.code() == std::errc::filename_too_long ||
                             error.code() == std::errc::too_many_symbolic_link_levels;
    return static_cast<int>(is_mistyped ? berm::Exit::bad_input : berm::Exit::fault);
  } catch (const std::bad_alloc&) {
    std::cerr << "berm: out of memory\n";
    return static_cast<int>(berm::Exit::fault);
  } catch (const std::exception& error) {
    std::cerr << "berm: " << error.what() << '\n';
    return static_cast<int>(berm::Exit::fault);
  }
}
