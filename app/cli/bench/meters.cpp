#include "app/cli/bench/meters.h"

#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/cli/child.h"
#include "io/folders.h"
#include "scenarios/simulation/summary.h"
#include "sim/core/input_error.h"
#include "sim/grains/grain_set.h"
#include "sim/world/world.h"

namespace berm {

std::string benchmark_scenario(const std::string& name) {
  return data_folder() / "benchmarks" / (name + ".toml");
}

RunOptions with_settings(RunOptions options, const std::vector<std::string>& settings) {
  options.overrides.insert(options.overrides.begin(), settings.begin(), settings.end());
  return options;
}

double thread_time_s() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

double peak_memory_mb() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word && word != "VmHWM:";) {
  }
  double kib = 0;
  status >> kib;
  return kib * 1024 / 1e6;
}

void forget_peak_memory() {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << "5";  // See proc(5).
}

std::optional<int> run_quietly(std::vector<std::string> words, const std::string& folder) {
  const std::optional<pid_t> child = start_child(std::move(words), [&](auto* actions) {
    posix_spawn_file_actions_addchdir_np(actions, folder.c_str());
    posix_spawn_file_actions_addopen(actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  });
  return child ? std::optional(wait_for_child(*child)) : std::nullopt;
}

bool advance(const Run& run, Step count) {
  for (; count > 0; --count) {
    const std::optional<Commands> commands = run.next_commands();
    if (!commands) return false;
    run.simulation->step(*commands);
  }
  return true;
}

std::int64_t steps_given_up(const Run& run) {
  return std::ranges::count(run.simulation->events(), "gave-up", &Event::kind);
}

Profiler::Profiler(const Run& run) : run_(run) {
  run.simulation->world().listen_to_phases([this](std::string_view phase) { end_phase(phase); });
}

void Profiler::end_phase(std::string_view phase) {
  const double now_s = cpu_time_s();
  auto found = std::ranges::find(phases_, phase, &Phase::name);
  if (found == phases_.end()) found = phases_.insert(found, {std::string(phase)});
  found->this_step_s += now_s - std::exchange(phase_began_s_, now_s);
}

void Profiler::end_step(double step_cpu_s) {
  cpu_s_ += step_cpu_s;
  steps_ms_.push_back(1000 * step_cpu_s);
  worst_step_s_ = std::max(worst_step_s_, step_cpu_s);
  for (Phase& phase : phases_) {
    if (step_cpu_s == worst_step_s_) phase.worst_step_s = phase.this_step_s;
    phase.total_s += std::exchange(phase.this_step_s, 0);
  }
}

bool Profiler::advance(Step count) {
  phase_began_s_ = cpu_time_s();
  for (; count > 0; --count) {
    const double step_began_s = phase_began_s_;
    const std::optional<Commands> commands = run_.next_commands();
    if (!commands) return false;
    end_phase("script");
    run_.simulation->step(*commands);
    end_phase("channels");
    end_step(phase_began_s_ - step_began_s);
    const auto grains = static_cast<std::int64_t>(run_.simulation->world().grains().size());
    grain_steps_ += grains;
    most_grains_ = std::max(most_grains_, grains);
  }
  return true;
}

Figures Profiler::headline() const {
  std::vector<double> sorted_ms = steps_ms_;
  std::ranges::sort(sorted_ms);
  if (sorted_ms.empty()) throw InputError("the run takes no step");
  return {{"simulated_s", seconds(std::ssize(sorted_ms))},
          {"times_real_time", seconds(std::ssize(sorted_ms)) / cpu_s_},
          {"p99_step_cpu_ms", sorted_ms[sorted_ms.size() * 99 / 100]},
          {"worst_step_cpu_ms", sorted_ms.back()},
          {"most_grains", most_grains_},
          {"given_up", steps_given_up(run_)}};
}

Figures Profiler::figures() const {
  Figures figures = headline();
  figures["cpu_s"] = cpu_s_;
  figures["steps"] = steps_ms_.size();
  figures["grain_steps"] = grain_steps_;
  for (const Phase& phase : phases_) {
    figures["phases_cpu_s"][phase.name] = phase.total_s;
    figures["phases_of_worst_step_cpu_ms"][phase.name] = 1000 * phase.worst_step_s;
  }
  return figures;
}

}  // namespace berm
