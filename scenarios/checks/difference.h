#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "scenarios/checks/baseline.h"

namespace berm {

/// Where a channel's mean over one interval may lie.
struct Band {
  double low = 0;
  double high = 0;
};

Band band_of(const Baseline& baseline, const Baseline::Channel& channel, std::size_t interval);

struct Difference {
  std::string message;
  std::optional<std::size_t> channel{};   ///< Which of the baseline's, where one is the cause.
  std::optional<std::size_t> interval{};  ///< None if it shows only over the whole run.
};

/// The earliest, and of those at one time the farthest outside its band. Failing that, a difference
/// in the run's length, or in a channel's mean over the whole run.
std::optional<Difference> first_difference(const Baseline& baseline, const Trace& trace);

}  // namespace berm
