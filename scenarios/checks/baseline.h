#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/units.h"

namespace berm {

/// The channels of a run, each as its means over equal intervals. Means pass over the rattle of
/// single grains, and keep what a change in the physics does.
class Trace {
 public:
  Trace(std::vector<std::string> names, Step interval);

  /// The values after one more step.
  void add(std::span<const double> values);

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] Step interval() const { return interval_; }
  [[nodiscard]] Step length() const { return length_; }
  [[nodiscard]] const std::vector<double>& means(std::size_t channel) const {
    return means_[channel];
  }
  /// Over the whole run.
  [[nodiscard]] double run_mean(std::size_t channel) const { return run_means_[channel]; }

 private:
  std::vector<std::string> names_;
  Step interval_;
  Step length_ = 0;
  std::vector<std::vector<double>> means_;
  std::vector<double> run_means_;
};

/// What later runs must keep near to. A deviation is the standard deviation among its runs.
struct Baseline {
  struct Noise {
    std::vector<double> deviations;  ///< Of each interval's mean.
    double run_mean = 0;
    double run_deviation = 0;
  };
  struct Channel {
    std::string name;
    double tolerance = 0;  ///< In the channel's unit, either way, beyond the noise.
    std::vector<double> means;
    std::optional<Noise> noise{};
  };

  Step interval = steps_per_second / 2;
  Step length = 0;
  double length_tolerance_s = 0;
  std::vector<Channel> channels;
  int runs = 1;
  double length_deviation_s = 0;
  std::size_t in_step = 0;                       ///< For how many intervals its runs kept together.
  std::optional<std::uint64_t> operator_seed{};  ///< Of unsteady hands, in every one of its runs.
  std::string state_hash{};                      ///< Of the scenario's own run. Format 1 has none.

  /// The tolerances as they are first written. Any others have been edited.
  [[nodiscard]] double default_tolerance(const std::vector<double>& means) const;
  [[nodiscard]] double default_length_tolerance_s() const;
  /// Whoever lowers a tolerance wants that bound, and no room for noise beyond it.
  void drop_noise_where_lowered();
};

/// The first trace is of the scenario's own run, and any others measure its noise. With `earlier`,
/// keeps its choice of channels and the tolerances that were edited.
Baseline baseline_of(std::span<const Trace> traces, const std::optional<Baseline>& earlier = {});

inline constexpr std::string_view baseline_ending = ".baseline.json";

/// NAME.baseline.json, beside NAME.toml.
std::filesystem::path baseline_path(const std::filesystem::path& scenario);
Baseline read_baseline(const std::filesystem::path& path);
void write_baseline(const std::filesystem::path& path, const Baseline& baseline);

}  // namespace berm
