#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/cli/bench/meters.h"
#include "io/temporary_folder.h"
#include "scenarios/recording/recorder.h"
#include "scenarios/simulation/summary.h"
#include "sim/core/random.h"
#include "training/runs/open.h"

namespace berm {
namespace {

Figures size_and_seeks(const std::string& path, const RunOptions& options) {
  std::unique_ptr<Playback> replay;
  const double open_s = wall_time_s([&] { replay = open_playback(path, {{}, options.threads}); });
  const auto length = static_cast<double>(*replay->last_step());
  constexpr int seeks = 50;
  double total_s = 0;
  double longest_s = 0;
  for (int seek = 0; seek < seeks; ++seek) {
    const auto step = static_cast<Step>(length * random_unit(0, seek));
    const double seek_s = wall_time_s([&] { replay->frame_at(step); });
    total_s += seek_s;
    longest_s = std::max(longest_s, seek_s);
  }
  const double size_mb = static_cast<double>(std::filesystem::file_size(path)) / 1e6;
  return {{"simulated_s", length * step_s},
          {"size_mb", size_mb},
          {"mb_a_minute", size_mb / length * minute_steps},
          {"open_wall_s", open_s},
          {"mean_seek_wall_s", total_s / seeks},
          {"longest_seek_wall_s", longest_s}};
}

}  // namespace

Figures bench_recording(const RunOptions& options) {
  const TemporaryFolder folder;
  const RunOptions one_thread{options.overrides};
  const Run plain = open_run("demonstration", one_thread);
  const Run recorded = open_run("demonstration", one_thread);

  // The two take turns, so that other work on the machine slows both alike. All the time that is
  // not the plain run's is the recorded run's, its writing thread included.
  constexpr Step turn_steps = 6;
  const double began_s = cpu_time_s();
  const double thread_began_s = thread_time_s();
  double plain_s = 0;
  Recorder recorder(*recorded.simulation, folder.path("run.berm"), RecordingKind::run);
  for (bool goes_on = true; goes_on;) {
    advance(recorded, turn_steps);
    plain_s -= thread_time_s();
    goes_on = advance(plain, 2 * turn_steps);
    plain_s += thread_time_s();
    advance(recorded, turn_steps);
  }
  recorder.finish();
  const double recorded_s = cpu_time_s() - began_s - plain_s;
  const double stepping_s = thread_time_s() - thread_began_s - plain_s;

  Figures figures{{"plain_cpu_s", plain_s},
                  {"recorded_cpu_s", recorded_s},
                  {"added_percent", 100 * (recorded_s / plain_s - 1)},
                  {"on_stepping_thread_percent", 100 * (stepping_s / plain_s - 1)}};
  figures.update(size_and_seeks(folder.path("run.berm"), options));
  return figures;
}

Figures bench_long_recording(const RunOptions& options) {
  const TemporaryFolder folder;
  const Run run = open_run(benchmark_scenario("shift"), options);
  Recorder recorder(*run.simulation, folder.path("run.berm"), RecordingKind::run);
  Figures memory_mb;
  while (advance(run, 5 * minute_steps)) {
    memory_mb[std::to_string(run.simulation->now() / minute_steps) + " minutes"] = peak_memory_mb();
  }
  recorder.finish();
  Figures figures = size_and_seeks(folder.path("run.berm"), options);
  figures["given_up"] = steps_given_up(run);
  figures["peak_memory_mb"] = memory_mb;
  return figures;
}

}  // namespace berm
