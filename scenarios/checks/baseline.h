#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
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

 private:
  std::vector<std::string> names_;
  Step interval_;
  Step length_ = 0;
  std::vector<std::vector<double>> means_;
};

/// A trace that later runs must keep near to.
struct Baseline {
  struct Channel {
    std::string name;
    double tolerance = 0;  ///< In the channel's unit, either way.
    std::vector<double> means;
  };

  Step interval = steps_per_second / 2;
  Step length = 0;
  double length_tolerance_s = 0;
  std::vector<Channel> channels;
};

/// With `earlier`, keeps its choice of channels and its tolerances.
Baseline baseline_of(const Trace& trace, const std::optional<Baseline>& earlier = {});

struct Difference {
  std::string message;
  /// Where a channel is the cause: which of the baseline's, and in which interval.
  std::optional<std::size_t> channel{};
  std::size_t interval = 0;
};

/// The earliest, and of those at one time the farthest outside its tolerance.
std::optional<Difference> first_difference(const Baseline& baseline, const Trace& trace);

/// NAME.baseline.json, beside NAME.toml.
std::filesystem::path baseline_path(const std::filesystem::path& scenario);
Baseline read_baseline(const std::filesystem::path& path);
void write_baseline(const std::filesystem::path& path, const Baseline& baseline);

}  // namespace berm
