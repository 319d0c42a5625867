#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <memory>

#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "scenarios/files/output_files.h"
#include "scenarios/recording/playback.h"
#include "scenarios/recording/recorder.h"
#include "scenarios/simulation/results.h"
#include "scenarios/simulation/summary.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

struct RunArguments {
  std::string name;
  std::string out;
  double from_s = 0;
  bool as_json = false;
  RunOptions options;
};

Summary run_into(const RunArguments& arguments, const Run& run) {
  const std::filesystem::path folder = arguments.out;
  const std::filesystem::path recording = folder / "recording.berm";
  if (std::error_code absent; std::filesystem::equivalent(arguments.name, recording, absent)) {
    throw InputError("--out would replace the recording that is being run; choose another folder");
  }
  make_folder(folder);
  Recorder recorder(*run.simulation, recording, RecordingKind::run);
  // Should this run fail, an earlier one's results must not be taken for its own.
  for (const char* name :
       {"summary.json", "terrain.tif", "spoil.tif", "cutfill.tif", "grains.csv", "telemetry.csv"}) {
    std::filesystem::remove(folder / name);
  }
  Telemetry telemetry(*run.simulation, folder / "telemetry.csv");
  const Interruption interruption;
  Summary summary = run_to_end(
      *run.simulation, [&] { return interruption.asked() ? std::nullopt : run.next_commands(); });
  if (interruption.asked()) {
    recorder.finish();
    telemetry.finish();
    fmt::print(stderr,
               "berm: stopped at {:.1f} s; '{}' has the recording and the telemetry so far\n",
               summary.simulated_s, folder.string());
    interruption.give_way();
  }
  recorder.finish(summary.to_json());
  telemetry.finish();
  write_as_built(*run.simulation, folder);
  write_text(folder / "summary.json", summary.to_json());
  return summary;
}

}  // namespace

Action declare_run(CLI::App& command) {
  const auto arguments = std::make_shared<RunArguments>();
  command
      .add_option("scenario", arguments->name, "A name or path, or a recording to simulate again")
      ->required();
  command.add_option("--out", arguments->out, "Write the results and a recording here")
      ->type_name("DIR");
  command.add_flag("--json", arguments->as_json, "Print the summary as JSON");
  command.add_option("--from", arguments->from_s, "Resume a recording from this many seconds in")
      ->check(time_in_seconds());
  declare_run_options(command, arguments->options);
  return [arguments] {
    const Run run = open_run(arguments->name, arguments->options, steps(arguments->from_s));
    const Summary summary = arguments->out.empty() ? run_to_end(*run.simulation, run.next_commands)
                                                   : run_into(*arguments, run);
    fmt::print("{}", arguments->as_json ? summary.to_json() : summary.to_text());
    return summary.passed() ? Exit::success : Exit::check_failed;
  };
}

}  // namespace berm
