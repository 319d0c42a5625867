#include "scenarios/charts/axis.h"

#include <algorithm>

#include "sim/core/portable_math.h"

namespace berm {

Axis Axis::exact(double min, double max, double from_px, double to_px, int most_ticks) {
  constexpr double least_span = 1e-9;
  const double span = std::max(max - min, least_span * std::max(1.0, std::abs(min)));
  const double rough = span / most_ticks;
  const double decade = portable::pow(10, std::floor(portable::log10(rough)));
  Axis axis;
  axis.min_ = min;
  axis.max_ = max - min < span ? min + span : max;
  axis.from_px_ = from_px;
  axis.to_px_ = to_px;
  axis.spacing_ = decade * (rough > 5 * decade ? 10 : rough > 2 * decade ? 5 : 2);
  return axis;
}

Axis Axis::rounded(double min, double max, double from_px, double to_px, int most_ticks) {
  Axis axis = exact(min, max, from_px, to_px, most_ticks);
  axis.min_ = std::floor(axis.min_ / axis.spacing_) * axis.spacing_;
  axis.max_ = std::ceil(axis.max_ / axis.spacing_) * axis.spacing_;
  return axis;
}

std::vector<double> Axis::ticks() const {
  constexpr double rounding = 1e-4;
  std::vector<double> values;
  const double first = std::ceil(min_ / spacing_ - rounding);
  const double count = max_ / spacing_ + rounding - first;
  for (int i = 0; std::isfinite(count) && i <= count; ++i) values.push_back((first + i) * spacing_);
  return values;
}

}  // namespace berm
