#include "scenarios/reports/charts.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "scenarios/reports/drawing.h"

namespace berm {
namespace {

struct Segment {
  double value = 0;
  const char* classes = "";
};

using Stack = std::function<std::vector<Segment>(const Cycle&)>;

double height_of(const std::vector<Segment>& segments) {
  double sum = 0;
  for (const Segment& segment : segments) sum += segment.value;
  return sum;
}

std::string draw_bars(std::span<const Cycle> cycles, std::span<const Cycle> experts,
                      const Stack& stack, double height, const std::string& description) {
  constexpr double width = 720;
  constexpr double left = 36;
  constexpr double mean_width = 58;
  constexpr double widest_bar = 46;
  const double bottom = height - 22;
  const double right = width - mean_width * (experts.empty() ? 1 : 2) - 14;
  const double par = experts.empty() ? 0 : height_of(stack(mean_cycle(experts)));
  double tallest = std::max(par, 1.0);
  for (const Cycle& cycle : cycles) tallest = std::max(tallest, height_of(stack(cycle)));
  const Axis y(0, tallest, bottom, 16, static_cast<int>(height / 25));

  Drawing drawing(width, height, description);
  drawing.rule(y, left, width);
  const auto bar = [&](const Cycle& cycle, double x, double bar_width) {
    double sum = 0;
    for (const Segment& segment : stack(cycle)) {
      const double top = y.px(sum + segment.value);
      drawing.box(x - bar_width / 2, top, bar_width, y.px(sum) - top, segment.classes);
      sum += segment.value;
    }
    return sum;
  };
  const double pitch = std::min(widest_bar, (right - left) / static_cast<double>(cycles.size()));
  const int label_every = static_cast<int>(24 / pitch) + 1;
  for (int i = 0; i < std::ssize(cycles); ++i) {
    const double x = left + (i + 0.5) * pitch;
    bar(cycles[i], x, 0.72 * pitch);
    if (i % label_every == 0) drawing.label(x, height - 7, std::to_string(i + 1), "middle");
  }
  const auto mean_bar = [&](std::span<const Cycle> of, double x, const char* name) {
    const double total = bar(mean_cycle(of), x, 0.6 * mean_width);
    drawing.label(x, y.px(total) - 4, fmt::format("{:.{}f}", total, total < 50 ? 1 : 0),
                  "tag halo");
    drawing.label(x, height - 7, name, "tag");
  };
  mean_bar(cycles, right + 14 + mean_width / 2, "Mean");
  if (!experts.empty()) {
    mean_bar(experts, width - mean_width / 2, "Expert");
    drawing.path(fmt::format("M{},{:.1f}H{}", left, y.px(par), right), "par");
  }
  return drawing.svg();
}

template <class Place>
std::string outline_of(const Curve& curve, Place place) {
  std::string outline;
  for (std::size_t i = 0; i < curve.size(); ++i) {
    const auto [x, y] = place(i, curve[i]->score);
    extend(outline, x, y);
  }
  return outline;
}

template <class Place>
void draw_attempts(Drawing& drawing, const Curve& curve, Place place, double radius) {
  drawing.path(outline_of(curve, place), "curve");
  for (std::size_t i = 0; i < curve.size(); ++i) {
    const auto [x, y] = place(i, curve[i]->score);
    drawing.dot(x, y, radius, curve[i]->passed() ? "passed" : "missed");
  }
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

std::string draw_cycle_times(std::span<const Cycle> cycles, std::span<const Cycle> experts) {
  const auto phases = [](const Cycle& cycle) -> std::vector<Segment> {
    return {{cycle.dig_s, "dig"},
            {cycle.carry_s, "carry"},
            {cycle.dump_s, "dump"},
            {cycle.return_s, "return"}};
  };
  return draw_bars(cycles, experts, phases, 190, "The time of each cycle, by phase");
}

std::string draw_cycle_fills(std::span<const Cycle> cycles, std::span<const Cycle> experts) {
  const auto fill = [](const Cycle& cycle) -> std::vector<Segment> {
    return {{100 * cycle.fill, "load"}};
  };
  return draw_bars(cycles, experts, fill, 130, "How full each bucket was");
}

std::string draw_learning_curves(std::span<const Curve> curves) {
  constexpr double width = 240;
  constexpr double height = 140;
  constexpr double left = 28;
  constexpr double inset = 8;
  const std::size_t longest = std::ranges::max(curves, {}, &Curve::size).size();
  const Axis y(0, 100, height - 20, 8, 4);
  const double pitch = (width - left - 2 * inset) / std::max(static_cast<double>(longest) - 1, 4.0);
  const auto place = [&](std::size_t attempt, double score) {
    return std::pair(left + inset + pitch * static_cast<double>(attempt), y.px(score));
  };

  Drawing drawing(width, height, "Score at each attempt");
  drawing.rule(y, left, width);
  drawing.path(fmt::format("M{},{:.1f}H{}", left, y.px(curves[0][0]->pass_score), width), "par");
  for (std::size_t i = 0; i < longest; i += static_cast<std::size_t>(22 / pitch) + 1) {
    drawing.label(place(i, 0).first, height - 5, std::to_string(i + 1), "middle");
  }
  if (curves.size() == 1) {
    draw_attempts(drawing, curves[0], place, 3.2);
    return drawing.svg();
  }
  // The "h0" makes a dot of a single attempt.
  for (const Curve& curve : curves) drawing.path(outline_of(curve, place) + "h0", "peer");
  std::string median;
  for (std::size_t i = 0; i < longest; ++i) {
    const auto [x, at] = place(i, median_score(curves, i));
    extend(median, x, at);
    drawing.dot(x, at, 2.5, "median-dot");
  }
  drawing.path(median, "median");
  return drawing.svg();
}

std::string draw_trend(const Curve& curve) {
  constexpr double width = 130;
  constexpr double height = 24;
  constexpr double inset = 3;
  const double pitch = (width - 2 * inset) / std::max(static_cast<double>(curve.size()) - 1, 6.0);
  const auto place = [&](std::size_t attempt, double score) {
    return std::pair(inset + pitch * static_cast<double>(attempt),
                     std::lerp(height - inset, inset, score / 100));
  };
  Drawing drawing(width, height, "Score at each attempt");
  drawing.path(fmt::format("M0,{:.1f}H{}", place(0, curve[0]->pass_score).second, width), "rule");
  draw_attempts(drawing, curve, place, 2.2);
  return drawing.svg();
}

}  // namespace berm
