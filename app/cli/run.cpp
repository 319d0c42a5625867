#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <memory>

#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "io/input_guard.h"
#include "io/output_files.h"
#include "scenarios/recording/playback.h"
#include "scenarios/recording/recorder.h"
#include "scenarios/recording/run_folder.h"
#include "scenarios/simulation/results.h"
#include "scenarios/simulation/summary.h"
#include "training/runs/open.h"

namespace berm {
namespace {

struct RunArguments {
  std::string name;
  std::string out;
  double from_s = 0;
  bool as_json = false;
  RunOptions options;
};

Run open_run_of(const RunArguments& arguments) {
  return open_run(arguments.name, arguments.options, steps(arguments.from_s));
}

Summary summary_of_run(const Run& run, const CommandSource& next_commands) {
  Summary summary = run_to_end(*run.simulation, next_commands);
  summary.scripted = summary.scripted || run.replays_script;
  return summary;
}

/// None if it was interrupted.
std::optional<Summary> write_run(const Run& run, const std::filesystem::path& folder,
                                 const Interruption& interruption) {
  Recorder recorder(*run.simulation, folder / "recording.berm", RecordingKind::run);
  Telemetry telemetry(*run.simulation, folder / "telemetry.csv");
  Summary summary = summary_of_run(
      run, [&] { return interruption.asked() ? std::nullopt : run.next_commands(); });
  const bool stopped = interruption.asked();
  recorder.finish(stopped ? "" : summary.to_json());
  telemetry.finish();
  if (stopped) {
    fmt::print(stderr,
               "berm: stopped at {:.1f} s; '{}' has the recording and the telemetry so far\n",
               summary.simulated_s, folder.string());
    return std::nullopt;
  }
  write_as_built(*run.simulation, folder);
  write_text(folder / "summary.json", summary.to_json());
  return summary;
}

Summary run_into_folder(const RunArguments& arguments) {
  const InputGuard guard;
  std::optional<RunFolder> folder(arguments.out);
  const Run run = open_run_of(arguments);
  const std::filesystem::path& work = folder->begin();
  const Interruption interruption;
  const std::optional<Summary> summary = write_run(run, work, interruption);
  if (summary) folder->publish();
  folder.reset();  // Dying of a signal runs no destructors.
  if (!summary) interruption.give_way();
  return summary.value();
}

Summary run_alone(const RunArguments& arguments) {
  const Run run = open_run_of(arguments);
  return summary_of_run(run, run.next_commands);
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
    const Summary summary =
        arguments->out.empty() ? run_alone(*arguments) : run_into_folder(*arguments);
    fmt::print("{}", arguments->as_json ? summary.to_json() : summary.to_text());
    return summary.passed() ? Exit::success : Exit::check_failed;
  };
}

}  // namespace berm
