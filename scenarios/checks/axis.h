#pragma once

#include <algorithm>
#include <cmath>

#include "sim/core/portable_math.h"

namespace berm {

/// Maps values to pixels, between round numbers.
class Axis {
 public:
  Axis(double min, double max, double from_px, double to_px, int most_ticks = 8)
      : from_px_(from_px), to_px_(to_px) {
    const double rough = std::max(max - min, 1e-9) / most_ticks;
    const double decade = portable::pow(10, std::floor(portable::log10(rough)));
    tick_ = decade * (rough > 5 * decade ? 10 : rough > 2 * decade ? 5 : 2);
    first_ = std::floor(min / tick_);
    ticks_ = std::max(1, static_cast<int>(std::ceil(max / tick_) - first_));
  }

  [[nodiscard]] double px(double value) const {
    return std::lerp(from_px_, to_px_, (value / tick_ - first_) / ticks_);
  }
  [[nodiscard]] int ticks() const { return ticks_; }
  [[nodiscard]] double tick(int index) const { return (first_ + index) * tick_; }

 private:
  double from_px_;
  double to_px_;
  double tick_ = 1;
  double first_ = 0;
  int ticks_ = 1;
};

}  // namespace berm
