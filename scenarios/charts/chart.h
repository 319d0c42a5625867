#pragma once

#include <vector>

#include "scenarios/charts/axis.h"
#include "scenarios/charts/canvas.h"

namespace berm {

/// A pair of axes on a canvas, and what is drawn against them. Places are values, with y up.
/// Labels fall outside the axes, to the left and below.
class Chart {
 public:
  Chart(Canvas& canvas, const Axis& x, const Axis& y) : canvas_(canvas), x_(x), y_(y) {}

  [[nodiscard]] Vec2 px(const Vec2& value) const { return {x_.px(value.x()), y_.px(value.y())}; }

  /// A level line at each tick, with its value.
  void rule_y(std::string_view unit = "") const;
  /// An upright line at each tick.
  void rule_x() const;
  /// The value of each tick. The first has the unit.
  void label_x(std::string_view unit = "") const;
  /// Numbers the places from 1 to `count`, or as many of them as there is room for.
  void number_x(std::size_t count) const;
  void name_x(double x, std::string_view words, Style style) const;

  /// A line across, with any words beyond its right end.
  void level(double y, Style style, std::string_view words = "") const;
  /// All the way across, between two heights.
  void shade(double low, double high, Style style) const;
  void upright(double x, Style style) const;
  void line(std::span<const Vec2> values, Style style) const;
  void band(std::span<const Vec2> highs, std::span<const Vec2> lows, Style style) const;
  void fill_under(std::span<const Vec2> values, Style style) const;
  void box(const Vec2& corner, const Vec2& opposite, Style style) const;
  void dot(const Vec2& value, double radius_px, Style style) const;
  void name_above(const Vec2& value, std::string_view words, Style style) const;

 private:
  [[nodiscard]] std::vector<Vec2> all_px(std::span<const Vec2> values) const;

  Canvas& canvas_;
  Axis x_;
  Axis y_;
};

}  // namespace berm
