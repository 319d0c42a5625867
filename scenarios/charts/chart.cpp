#include "scenarios/charts/chart.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace berm {
namespace {

constexpr double beside_px = 6;
constexpr double below_px = 12;
constexpr double above_px = 8;

}  // namespace

void Chart::rule_y(std::string_view unit) const {
  for (const double y : y_.ticks()) {
    level(y, Style::grid);
    canvas_.text(px({x_.min(), y}) - Vec2(beside_px, 0), fmt::format("{:g}{}", y, unit),
                 Style::label, Anchor::right);
  }
}

void Chart::rule_x() const {
  for (const double x : x_.ticks()) upright(x, Style::grid);
}

void Chart::label_x(std::string_view unit) const {
  for (const double x : x_.ticks()) {
    name_x(x, fmt::format("{:g}{}", x, std::exchange(unit, "")), Style::label);
  }
}

void Chart::number_x(std::size_t count) const {
  constexpr double number_px = 24;
  const std::size_t every = static_cast<std::size_t>(number_px / (x_.px(1) - x_.px(0))) + 1;
  for (std::size_t number = 1; number <= count; number += every) {
    name_x(static_cast<double>(number), std::to_string(number), Style::label);
  }
}

void Chart::name_x(double x, std::string_view words, Style style) const {
  canvas_.text(px({x, y_.min()}) + Vec2(0, below_px), words, style, Anchor::centre);
}

void Chart::level(double y, Style style, std::string_view words) const {
  line(std::array{Vec2(x_.min(), y), Vec2(x_.max(), y)}, style);
  if (words.empty()) return;
  canvas_.text(px({x_.max(), y}) + Vec2(beside_px, 0), words, style, Anchor::left);
}

void Chart::shade(double low, double high, Style style) const {
  box({x_.min(), low}, {x_.max(), high}, style);
}

void Chart::upright(double x, Style style) const {
  line(std::array{Vec2(x, y_.min()), Vec2(x, y_.max())}, style);
}

void Chart::line(std::span<const Vec2> values, Style style) const {
  if (!values.empty()) canvas_.line(all_px(values), style);
}

void Chart::band(std::span<const Vec2> highs, std::span<const Vec2> lows, Style style) const {
  if (!highs.empty()) canvas_.band(all_px(highs), all_px(lows), style);
}

void Chart::fill_under(std::span<const Vec2> values, Style style) const {
  std::vector<Vec2> floor(values.begin(), values.end());
  for (Vec2& value : floor) value.y() = y_.min();
  band(values, floor, style);
}

void Chart::box(const Vec2& corner, const Vec2& opposite, Style style) const {
  canvas_.box(Eigen::AlignedBox2d(px(corner)).extend(px(opposite)), style);
}

void Chart::dot(const Vec2& value, double radius_px, Style style) const {
  canvas_.dot(px(value), radius_px, style);
}

void Chart::name_above(const Vec2& value, std::string_view words, Style style) const {
  canvas_.text(px(value) - Vec2(0, above_px), words, style, Anchor::centre);
}

std::vector<Vec2> Chart::all_px(std::span<const Vec2> values) const {
  std::vector<Vec2> points(values.size());
  std::ranges::transform(values, points.begin(), [&](const Vec2& value) { return px(value); });
  return points;
}

}  // namespace berm
