#include "scenarios/simulation/statistics.h"

#include <cmath>

#include "sim/core/portable_math.h"

namespace berm {
namespace {

constexpr double bins_per_e_fold = 100;
constexpr double shortest_step_ms = 1e-6;

}  // namespace

void StepTimes::add(double time_ms) {
  ++bins_[static_cast<int>(
      std::lround(bins_per_e_fold * portable::log(std::max(time_ms, shortest_step_ms))))];
  ++count_;
  max_ms_ = std::max(max_ms_, time_ms);
}

double StepTimes::within_ms(double share) const {
  double left = share * static_cast<double>(count_);
  for (const auto& [bin, count] : bins_) {
    left -= static_cast<double>(count);
    if (left <= 0) return std::min(portable::exp(bin / bins_per_e_fold), max_ms_);
  }
  return max_ms_;
}

}  // namespace berm
