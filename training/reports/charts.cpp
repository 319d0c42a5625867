#include "training/reports/charts.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "scenarios/charts/drawing.h"

namespace berm {
namespace {

struct Segment {
  double value = 0;
  Style style = Style::load;
};

/// From the bottom.
std::vector<Segment> segments_of(const Cycle& cycle, CycleFigure figure) {
  if (figure == CycleFigure::fill) return {{100 * cycle.fill, Style::load}};
  return {{cycle.dig_s, Style::dig},
          {cycle.carry_s, Style::carry},
          {cycle.dump_s, Style::dump},
          {cycle.return_s, Style::going_back}};
}

double height_of(const Cycle& cycle, CycleFigure figure) {
  double sum = 0;
  for (const Segment& segment : segments_of(cycle, figure)) sum += segment.value;
  return sum;
}

void draw_bar(const Chart& chart, double x, const Cycle& cycle, CycleFigure figure) {
  constexpr double half_width = 0.35;
  double sum = 0;
  for (const Segment& segment : segments_of(cycle, figure)) {
    chart.box({x - half_width, sum}, {x + half_width, sum + segment.value}, segment.style);
    sum += segment.value;
  }
}

Axis heights_axis(const Eigen::AlignedBox2d& plot, double min, double max) {
  return Axis::rounded(min, max, plot.max().y(), plot.min().y(),
                       std::clamp(static_cast<int>(plot.sizes().y() / 18), 2, 7));
}

/// Places from 1 to `count`, each `pitch_px` wide.
Axis places_axis(double count, double from_px, double pitch_px) {
  return Axis::exact(0.5, count + 0.5, from_px, from_px + count * pitch_px);
}

/// A section's heights against the distance along it.
struct Profile {
  double pitch_m;
  std::vector<Vec2> found;
  std::vector<Vec2> now;
  std::vector<Vec2> design;  ///< The ground as found, where the design asks for nothing.

  explicit Profile(const Section& section)
      : pitch_m(section.length_m() / (static_cast<double>(section.points.size()) - 1)) {
    for (const Levels& at : section.points) {
      const double x_m = pitch_m * static_cast<double>(found.size());
      found.emplace_back(x_m, at.found_m);
      now.emplace_back(x_m, at.now_m);
      design.emplace_back(x_m, at.design_m.value_or(at.found_m));
    }
  }
};

/// The first point of each stretch that is designed, and how many it has.
std::vector<std::pair<std::size_t, std::size_t>> designed_stretches(const Section& section) {
  std::vector<std::pair<std::size_t, std::size_t>> stretches;
  for (std::size_t i = 0; i < section.points.size(); ++i) {
    if (!section.points[i].design_m) continue;
    if (i == 0 || !section.points[i - 1].design_m) stretches.emplace_back(i, 0);
    ++stretches.back().second;
  }
  return stretches;
}

/// Each point stands for the ground half way to the next, so even one alone has a band.
void draw_tolerance(const Chart& chart, std::span<const Vec2> design, double tolerance_m,
                    double pitch_m) {
  std::vector<Vec2> highs{design.front() - Vec2(pitch_m / 2, 0)};
  highs.insert(highs.end(), design.begin(), design.end());
  highs.emplace_back(design.back() + Vec2(pitch_m / 2, 0));
  std::vector<Vec2> lows = highs;
  for (Vec2& high : highs) high.y() += tolerance_m;
  for (Vec2& low : lows) low.y() -= tolerance_m;
  chart.band(highs, lows, Style::tolerance);
}

void colour_by_grade(const Chart& chart, std::span<const Vec2> now, std::span<const Vec2> design,
                     double tolerance_m) {
  for (std::size_t i = 1; i < now.size(); ++i) {
    const double above_m = now[i].y() - design[i].y();
    chart.line(now.subspan(i - 1, 2), std::abs(above_m) <= tolerance_m ? Style::on_grade
                                      : above_m > 0                    ? Style::high
                                                                       : Style::low);
  }
}

}  // namespace

Cycle mean_cycle(std::span<const Cycle> cycles) {
  // The last bucket has no way back to the cut, so its time is not that of a cycle.
  const auto whole = cycles.first(std::max<std::size_t>(cycles.size() - 1, 1));
  Cycle mean;
  for (const auto phase : {&Cycle::dig_s, &Cycle::carry_s, &Cycle::dump_s, &Cycle::return_s}) {
    for (const Cycle& cycle : whole) mean.*phase += cycle.*phase / std::ssize(whole);
  }
  for (const Cycle& cycle : cycles) mean.fill += cycle.fill / std::ssize(cycles);
  return mean;
}

void chart_cycles(Canvas& canvas, const Eigen::AlignedBox2d& plot, CycleFigure figure,
                  std::span<const Cycle> cycles, std::span<const Cycle> experts,
                  std::string_view unit) {
  constexpr double widest_px = 56;
  constexpr double gap_px = 14;
  std::vector<std::pair<Cycle, const char*>> means{{mean_cycle(cycles), "Mean"}};
  if (!experts.empty()) means.emplace_back(mean_cycle(experts), "Expert");
  double tallest = std::max(1.0, height_of(means.back().first, figure));
  for (const Cycle& cycle : cycles) tallest = std::max(tallest, height_of(cycle, figure));
  const Axis y = heights_axis(plot, 0, tallest);
  const double left = plot.min().x();
  Chart(canvas, Axis::exact(0, 1, left, plot.max().x()), y).rule_y(unit);

  const auto count = static_cast<double>(cycles.size());
  const auto mean_count = static_cast<double>(means.size());
  const double means_left = plot.max().x() - mean_count * widest_px;
  const double right = means_left - gap_px;
  const Chart each(canvas, places_axis(count, left, std::min(widest_px, (right - left) / count)),
                   y);
  double x = 0;
  for (const Cycle& cycle : cycles) draw_bar(each, ++x, cycle, figure);
  each.number_x(cycles.size());

  const Chart summary(canvas, places_axis(mean_count, means_left, widest_px), y);
  x = 0;
  for (const auto& [mean, name] : means) {
    const double total = height_of(mean, figure);
    draw_bar(summary, ++x, mean, figure);
    summary.name_above({x, total}, fmt::format("{:.{}f}", total, total < 50 ? 1 : 0),
                       Style::heading);
    summary.name_x(x, name, Style::heading);
  }
  if (experts.empty()) return;
  Chart(canvas, Axis::exact(0, 1, left, right), y)
      .level(height_of(means.back().first, figure), Style::expert);
}

void chart_section(Canvas& canvas, const Eigen::AlignedBox2d& plot, const Section& section,
                   std::optional<double> tolerance_m, GradeShown grade, std::string_view unit) {
  constexpr double headroom_m = 0.1;
  constexpr double tick_px = 30;
  const Profile profile(section);
  Eigen::AlignedBox2d range;
  for (const auto* line : {&profile.found, &profile.now, &profile.design}) {
    for (const Vec2& point : *line) range.extend(point);
  }
  const Chart chart(canvas,
                    Axis::exact(0, section.length_m(), plot.min().x(), plot.max().x(),
                                std::max(2, static_cast<int>(plot.sizes().x() / tick_px))),
                    heights_axis(plot, range.min().y() - headroom_m, range.max().y() + headroom_m));
  chart.fill_under(profile.now, Style::earth);
  chart.rule_y(unit);
  chart.label_x(unit);
  chart.line(profile.found, Style::found);
  for (const auto& [first, count] : designed_stretches(section)) {
    const auto design = std::span(profile.design).subspan(first, count);
    if (grade == GradeShown::by_band) {
      draw_tolerance(chart, design, tolerance_m.value_or(0), profile.pitch_m);
    }
    // With its walls, which rise to the points on either side.
    const std::size_t from = first > 0 ? first - 1 : 0;
    const std::size_t to = std::min(first + count + 1, profile.design.size());
    chart.line(std::span(profile.design).subspan(from, to - from), Style::design);
    if (grade == GradeShown::by_colour) {
      colour_by_grade(chart, std::span(profile.now).subspan(first, count), design,
                      tolerance_m.value_or(0));
    }
  }
  if (grade == GradeShown::by_band) chart.line(profile.now, Style::ground);
}

void chart_attempts(const Chart& chart, const Curve& curve, double Assessment::* figure,
                    double radius_px) {
  const auto place = [&](std::size_t i) {
    return Vec2(static_cast<double>(i + 1), curve[i]->*figure);
  };
  std::vector<Vec2> joined;
  for (std::size_t i = 0; i < curve.size(); ++i) {
    if (curve[i]->caveats.empty()) joined.push_back(place(i));
  }
  chart.line(joined, Style::curve);
  for (std::size_t i = 0; i < curve.size(); ++i) {
    chart.dot(place(i), radius_px,
              !curve[i]->caveats.empty() ? Style::uncounted
              : curve[i]->passed()       ? Style::passed
                                         : Style::missed);
  }
}

}  // namespace berm
