#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/cli/bench/benchmarks.h"
#include "scenarios/recording/playback.h"

namespace berm {

/// The path of one of the scenarios in data/benchmarks.
std::string benchmark_scenario(const std::string& name);

/// The processor time of the calling thread.
double thread_time_s();

/// Of the whole program so far.
double peak_memory_mb();

template <class Work>
double wall_time_s(Work work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

/// Takes up to `count` steps. Returns whether the run goes on.
bool advance(const Run& run, Step count);

/// Steps a run, and adds up the work done and the processor time of each phase.
class Profiler {
 public:
  explicit Profiler(const Run& run);

  /// Returns whether the run goes on.
  bool advance(Step count);

  [[nodiscard]] double cpu_s() const;
  [[nodiscard]] Figures figures() const;

 private:
  void end_phase(std::string_view phase);

  const Run& run_;
  double phase_began_s_ = 0;
  std::vector<std::pair<std::string, double>> phases_s_;
  std::int64_t grain_steps_ = 0;
  std::int64_t most_grains_ = 0;
};

}  // namespace berm
