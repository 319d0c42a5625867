#pragma once

#include <string>

#include "app/desktop/screens/overlay.h"
#include "scenarios/checks/axis.h"

namespace berm {

/// Axes on the overlay, with y up.
class Chart {
 public:
  /// It shows at least the values in `range`, out to round numbers.
  Chart(Overlay& overlay, const Rect& rect, const Rect& range);

  [[nodiscard]] Vec2 at(const Vec2& value) const {
    return {across_.px(value.x()), up_.px(value.y())};
  }

  /// Level lines at round values, labelled at the left.
  void rule_heights(std::string_view unit) const;
  /// Round values along the bottom.
  void label_lengths(std::string_view unit) const;
  /// A level line with its meaning beyond its right end.
  void mark_height(double value, std::string_view label, Ink ink) const;
  void trace(std::span<const Vec2> values, Ink ink, double width) const;

 private:
  Overlay& overlay_;
  Rect rect_;
  Axis across_;
  Axis up_;
};

/// A colour's swatch and its meaning, by the middle of the left edge. Returns the width taken.
double draw_legend_entry(Overlay& overlay, const Vec2& at, Ink ink, std::string_view label);

}  // namespace berm
