#pragma once

#include <algorithm>
#include <chrono>

#include "sim/core/units.h"

namespace berm {

/// Keeps steps in time with the clock. A short delay is made up at once. A long one, as when the
/// computer has slept, is written off: a burst of steps would fling the machine about.
class Pacer {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Pacer(Clock::time_point start) : due_(start) {}

  /// When the next step should begin.
  Clock::time_point next(Clock::time_point now) {
    due_ += step_length;
    if (now - due_ > most_made_up) due_ = now;
    return due_;
  }

 private:
  static constexpr auto step_length =
      std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(step_s));
  static constexpr std::chrono::milliseconds most_made_up{100};

  Clock::time_point due_;
};

}  // namespace berm
