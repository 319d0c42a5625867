#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>

namespace berm {

/// Of one channel, over the steps added.
struct Statistics {
  double final = std::numeric_limits<double>::quiet_NaN();
  double min = std::numeric_limits<double>::infinity();
  double max = -std::numeric_limits<double>::infinity();
  double sum = 0;
  std::int64_t count = 0;

  void add(double value) {
    final = value;
    min = std::min(min, value);
    max = std::max(max, value);
    sum += value;
    ++count;
  }

  [[nodiscard]] double mean() const { return sum / static_cast<double>(count); }
};

/// Percentiles to 1%, in memory that does not grow with the run.
class StepTimes {
 public:
  void add(double time_ms);
  /// The time that a share of the steps stayed within; 0 if there were none.
  [[nodiscard]] double within_ms(double share) const;
  [[nodiscard]] double max_ms() const { return max_ms_; }

 private:
  std::map<int, std::int64_t> bins_;
  std::int64_t count_ = 0;
  double max_ms_ = 0;
};

}  // namespace berm
