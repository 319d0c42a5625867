#include "training/reports/page_charts.h"

#include <algorithm>

#include "scenarios/charts/drawing.h"

namespace berm {
namespace {

std::string draw_cycles(CycleFigure figure, std::span<const Cycle> cycles,
                        std::span<const Cycle> experts, double height, const char* description) {
  constexpr double width = 720;
  Drawing drawing(width, height, description);
  chart_cycles(drawing, {Vec2(36, 16), Vec2(width, height - 22)}, figure, cycles, experts, "");
  return drawing.svg();
}

/// Attempts from the first to the `last`, with the ends kept clear of the sides.
Axis attempts_axis(std::size_t last, double from_px, double to_px, double inset_px) {
  const auto end = static_cast<double>(last);
  const double inset = inset_px * (end - 1) / (to_px - from_px - 2 * inset_px);
  return Axis::exact(1 - inset, end + inset, from_px, to_px);
}

/// Of the trainees who made that many attempts.
double median_score(std::span<const Curve> curves, std::size_t attempt) {
  std::vector<double> scores;
  for (const Curve& curve : curves) {
    if (attempt < curve.size()) scores.push_back(curve[attempt]->score);
  }
  std::ranges::sort(scores);
  return (scores[scores.size() / 2] + scores[(scores.size() - 1) / 2]) / 2;
}

void chart_class(const Chart& chart, std::span<const Curve> curves, std::size_t longest) {
  for (const Curve& curve : curves) {
    std::vector<Vec2> scores;
    for (const Assessment* result : curve)
      scores.emplace_back(static_cast<double>(scores.size() + 1), result->score);
    chart.line(scores, Style::peer);
  }
  std::vector<Vec2> medians;
  for (std::size_t i = 0; i < longest; ++i) {
    chart.dot(medians.emplace_back(static_cast<double>(i + 1), median_score(curves, i)), 2.5,
              Style::median);
  }
  chart.line(medians, Style::median);
}

}  // namespace

std::string draw_cycle_times(std::span<const Cycle> cycles, std::span<const Cycle> experts) {
  return draw_cycles(CycleFigure::time, cycles, experts, 190, "The time of each cycle, by phase");
}

std::string draw_cycle_fills(std::span<const Cycle> cycles, std::span<const Cycle> experts) {
  return draw_cycles(CycleFigure::fill, cycles, experts, 130, "How full each bucket was");
}

std::string draw_section(const Section& section, std::optional<double> tolerance_m, double width) {
  constexpr double height = 150;
  Drawing drawing(width, height, "Section " + section.name);
  chart_section(drawing, {Vec2(36, 8), Vec2(width - 10, height - 22)}, section, tolerance_m,
                GradeShown::by_band, "");
  return drawing.svg();
}

std::string draw_learning_curves(std::span<const Curve> curves) {
  constexpr double width = 240;
  constexpr double height = 140;
  const std::size_t longest = std::ranges::max(curves, {}, &Curve::size).size();
  Drawing drawing(width, height, "Score at each attempt");
  const Chart chart(drawing, attempts_axis(std::max<std::size_t>(longest, 5), 28, width, 8),
                    Axis::exact(0, 100, height - 20, 8, 4));
  chart.rule_y();
  chart.level(curves[0][0]->pass_score, Style::pass_mark);
  chart.number_x(longest);
  if (curves.size() == 1) {
    chart_attempts(chart, curves[0], &Assessment::score, 3.2);
  } else {
    chart_class(chart, curves, longest);
  }
  return drawing.svg();
}

std::string draw_trend(const Curve& curve) {
  constexpr double width = 130;
  constexpr double height = 24;
  constexpr double inset = 3;
  Drawing drawing(width, height, "Score at each attempt");
  const Chart chart(drawing, attempts_axis(std::max<std::size_t>(curve.size(), 7), 0, width, inset),
                    Axis::exact(0, 100, height - inset, inset));
  chart.level(curve[0]->pass_score, Style::grid);
  chart_attempts(chart, curve, &Assessment::score, 2.2);
  return drawing.svg();
}

}  // namespace berm
