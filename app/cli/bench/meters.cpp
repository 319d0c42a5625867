#include "app/cli/bench/meters.h"

#include <sys/resource.h>

#include <algorithm>
#include <ctime>
#include <nlohmann/json.hpp>

#include "scenarios/files/folders.h"
#include "scenarios/simulation/summary.h"
#include "sim/grains/grain_set.h"
#include "sim/world.h"

namespace berm {

std::string benchmark_scenario(const std::string& name) {
  return data_folder() / "benchmarks" / (name + ".toml");
}

double thread_time_s() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

double peak_memory_mb() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

bool advance(const Run& run, Step count) {
  for (; count > 0; --count) {
    const std::optional<Commands> commands = run.next_commands();
    if (!commands) return false;
    run.simulation->step(*commands);
  }
  return true;
}

Profiler::Profiler(const Run& run) : run_(run) {
  run.simulation->world().listen_to_phases([this](std::string_view phase) { end_phase(phase); });
}

void Profiler::end_phase(std::string_view phase) {
  const double now_s = cpu_time_s();
  auto found = std::ranges::find_if(phases_s_, [&](const auto& row) { return row.first == phase; });
  if (found == phases_s_.end()) found = phases_s_.emplace(found, phase, 0);
  found->second += now_s - std::exchange(phase_began_s_, now_s);
}

bool Profiler::advance(Step count) {
  phase_began_s_ = cpu_time_s();
  for (; count > 0; --count) {
    const std::optional<Commands> commands = run_.next_commands();
    if (!commands) return false;
    end_phase("script");
    run_.simulation->step(*commands);
    end_phase("channels");
    const auto grains = static_cast<std::int64_t>(run_.simulation->world().grains().size());
    grain_steps_ += grains;
    most_grains_ = std::max(most_grains_, grains);
  }
  return true;
}

double Profiler::cpu_s() const {
  double total_s = 0;
  for (const auto& phase : phases_s_) total_s += phase.second;
  return total_s;
}

Figures Profiler::figures() const {
  const Step taken = run_.simulation->now();
  Figures figures{{"simulated_s", seconds(taken)},
                  {"cpu_s", cpu_s()},
                  {"times_real_time", seconds(taken) / cpu_s()},
                  {"steps", taken},
                  {"grain_steps", grain_steps_},
                  {"most_grains", most_grains_}};
  for (const auto& [phase, time_s] : phases_s_) figures["phases_cpu_s"][phase] = time_s;
  return figures;
}

}  // namespace berm
