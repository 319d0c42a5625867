#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "app/cli/bench/benchmarks.h"
#include "scenarios/recording/playback.h"

namespace berm {

inline constexpr Step minute_steps = 60 * steps_per_second;
inline constexpr Step to_the_end = std::numeric_limits<Step>::max();

/// The path of one of the scenarios in data/benchmarks.
std::string benchmark_scenario(const std::string& name);

/// A benchmark's own settings, and then the user's.
RunOptions with_settings(RunOptions options, const std::vector<std::string>& settings);

/// The processor time of the calling thread.
double thread_time_s();

/// Of the whole program, since the peak was last forgotten.
double peak_memory_mb();
void forget_peak_memory();

template <class Work>
double wall_time_s(Work work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

/// Runs a program in a folder, drops what it prints, and returns its status; none if it is absent.
std::optional<int> run_quietly(std::vector<std::string> words, const std::string& folder);

/// Takes up to `count` steps. Returns whether the run goes on.
bool advance(const Run& run, Step count);

/// How many steps of its script the operator has given up.
std::int64_t steps_given_up(const Run& run);

/// Steps a run, and adds up the work done and the processor time of each phase.
class Profiler {
 public:
  explicit Profiler(const Run& run);
  Profiler(const Profiler&) = delete;
  Profiler& operator=(const Profiler&) = delete;

  /// Returns whether the run goes on.
  bool advance(Step count);

  [[nodiscard]] double cpu_s() const { return cpu_s_; }
  [[nodiscard]] std::int64_t grain_steps() const { return grain_steps_; }
  /// The few figures that fit a row of a table.
  [[nodiscard]] Figures headline() const;
  [[nodiscard]] Figures figures() const;

 private:
  struct Phase {
    std::string name;
    double total_s = 0;
    double this_step_s = 0;
    double worst_step_s = 0;  ///< Its part of the run's worst step.
  };

  void end_step(double step_cpu_s);
  void end_phase(std::string_view phase);

  const Run& run_;
  double phase_began_s_ = 0;
  double cpu_s_ = 0;
  std::vector<Phase> phases_;
  double worst_step_s_ = 0;
  std::vector<double> steps_ms_;
  std::int64_t grain_steps_ = 0;
  std::int64_t most_grains_ = 0;
};

}  // namespace berm
