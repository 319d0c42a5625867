#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/bench/meters.h"
#include "io/output_files.h"
#include "io/temporary_folder.h"
#include "scenarios/recording/recorder.h"
#include "scenarios/simulation/summary.h"
#include "training/records/score_file.h"
#include "training/reports/progress.h"
#include "training/runs/open.h"

namespace berm {
namespace {

namespace fs = std::filesystem;

template <class Write>
Figures time_report(Write write) {
  const double began_s = cpu_time_s();
  std::size_t bytes = 0;
  const double wall_s = wall_time_s([&] { bytes = write().size(); });
  return {{"wall_s", wall_s}, {"cpu_s", cpu_time_s() - began_s}, {"size_kb", bytes / 1000}};
}

/// The trench, dug with unsteady hands.
AttemptRecord record_attempt(const fs::path& path, const RunOptions& options) {
  const Run run =
      open_run("trench", with_settings(options, {"operator.noise=0.3", "operator.delay_s=0.1"}));
  Recorder recorder(*run.simulation, path, RecordingKind::attempt);
  recorder.finish(run_to_end(*run.simulation, run.next_commands).to_json());
  return read_attempt(path);
}

}  // namespace

Figures bench_reports(const RunOptions& options, PictureSource (*make_pictures)()) {
  constexpr int attempts = 1000;
  constexpr int trainees = 25;
  constexpr int exercises = 13;
  const TemporaryFolder folder;
  const AttemptRecord attempt = record_attempt(folder.path("attempt.berm"), options);
  Figures figures{{"simulated_s", attempt.length_s},
                  {"deductions", attempt.assessment->deductions.size()}};
  figures["debrief"] = time_report([&] { return debrief_html(attempt, make_pictures()); });
  figures["debrief_with_plans"] = time_report([&] { return debrief_html(attempt); });

  AttemptRecord copy = attempt;
  copy.assessment->caveats.clear();
  for (int i = 0; i < attempts; ++i) {
    const fs::path name = fmt::format("trainee {}/{}.berm", i % trainees, i);
    for (const char* root : {"scores", "recordings"})
      make_folder((folder.path(root) / name).parent_path());
    copy.assessment->exercise = std::to_string(i % exercises);
    write_score(copy, folder.path("scores") / name);
    fs::create_hard_link(attempt.recording, folder.path("recordings") / name);
  }
  const auto cohort_in = [&](const char* root) {
    return Cohort{"", {}, read_attempts(folder.path(root))};
  };
  figures["class_of_1000"] = time_report([&] { return progress_html(cohort_in("scores")); });
  figures["csv_of_1000"] = time_report([&] { return progress_csv(cohort_in("scores")); });
  figures["class_of_1000_bare_recordings"] =
      time_report([&] { return progress_html(cohort_in("recordings")); });
  return figures;
}

}  // namespace berm
