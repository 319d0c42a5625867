#pragma once

#include <cmath>
#include <vector>

namespace berm {

/// Maps values to pixels, and has ticks at round numbers.
class Axis {
 public:
  /// From `min` to `max` and no further.
  static Axis exact(double min, double max, double from_px, double to_px, int most_ticks = 8);
  /// Widened to the tick beyond each end.
  static Axis rounded(double min, double max, double from_px, double to_px, int most_ticks = 8);

  [[nodiscard]] double px(double value) const {
    return std::lerp(from_px_, to_px_, (value - min_) / (max_ - min_));
  }
  [[nodiscard]] double min() const { return min_; }
  [[nodiscard]] double max() const { return max_; }
  [[nodiscard]] double tick_spacing() const { return spacing_; }
  [[nodiscard]] std::vector<double> ticks() const;

 private:
  Axis() = default;

  double min_ = 0;
  double max_ = 1;
  double from_px_ = 0;
  double to_px_ = 1;
  double spacing_ = 1;
};

}  // namespace berm
