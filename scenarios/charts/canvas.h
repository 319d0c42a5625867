#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "sim/core/geometry.h"

namespace berm {

/// What a part of a chart stands for. Each canvas has its own colour and width for it.
enum class Style : std::uint8_t {
  // The frame.
  grid,
  label,
  heading,
  // Scores.
  pass_mark,
  curve,
  peer,
  median,
  passed,
  missed,
  uncounted,
  // Cycles.
  dig,
  carry,
  dump,
  going_back,
  load,
  expert,
  // Sections.
  earth,
  tolerance,
  found,
  design,
  ground,
  high,
  on_grade,
  low,
  // Plots. The series come last, in order.
  baseline,
  run,
  moment,
  series_1,
  series_2,
  series_3,
  series_4,
  series_5,
  series_6,
  series_7,
};

/// Which point of a text is placed: its left end, middle or right end, at half its height.
enum class Anchor : std::uint8_t { left, centre, right };

/// What a chart is drawn on: a page or the screen. Places are in pixels, with y down.
class Canvas {
 public:
  virtual ~Canvas() = default;

  virtual void line(std::span<const Vec2> points, Style style) = 0;
  /// The area between two lines that run the same way, and have as many points.
  virtual void band(std::span<const Vec2> tops, std::span<const Vec2> bottoms, Style style) = 0;
  virtual void box(const Eigen::AlignedBox2d& rect, Style style) = 0;
  virtual void dot(const Vec2& centre, double radius, Style style) = 0;
  virtual void text(const Vec2& at, std::string_view words, Style style, Anchor anchor) = 0;
};

}  // namespace berm
