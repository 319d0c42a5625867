#include "scenarios/checks/plot.h"

#include <fmt/core.h>

#include <algorithm>

#include "scenarios/checks/svg.h"
#include "sim/core/channels.h"

namespace berm {
namespace {

constexpr const char* baseline_ink = "#3b6ea5";
constexpr const char* run_ink = "#d1492e";

}  // namespace

std::string plot_difference(const std::string& title, const Baseline& baseline, const Trace& trace,
                            const Difference& difference) {
  const Baseline::Channel& was = baseline.channels[*difference.channel];
  std::vector<double> found = trace.means(*find_channel(trace.names(), was.name));
  found.erase(std::ranges::find_if(found, [](double v) { return !std::isfinite(v); }), found.end());
  std::vector<double> lows;
  std::vector<double> highs;
  for (std::size_t i = 0; i < was.means.size(); ++i) {
    const Band band = band_of(baseline, was, i);
    lows.push_back(band.low);
    highs.push_back(band.high);
  }
  double min = std::ranges::min(lows);
  double max = std::ranges::max(highs);
  for (const double value : found) {
    min = std::min(min, value);
    max = std::max(max, value);
  }
  const Axis x(0, seconds(std::max(baseline.length, trace.length())), Svg::left, Svg::right);
  const Axis y(min, max, Svg::bottom, Svg::top);
  const auto x_of = [&](std::size_t i) {
    return x.px((static_cast<double>(i) + 0.5) * seconds(baseline.interval));
  };
  const auto points = [&](const std::vector<double>& means, bool backward = false) {
    std::string list;
    for (std::size_t n = 0; n < means.size(); ++n) {
      const std::size_t i = backward ? means.size() - 1 - n : n;
      list += fmt::format(" {:.1f},{:.1f}", x_of(i), y.px(means[i]));
    }
    return list;
  };

  Svg svg;
  svg.grid(x, y, "time_s");
  const auto line = [](const char* ink) {
    return fmt::format("fill:none;stroke:{};stroke-width:1.5", ink);
  };
  svg.path("M" + points(highs) + points(lows, true) + " Z", "fill:#c9daee");
  svg.path("M" + points(was.means), line(baseline_ink));
  svg.path("M" + points(found), line(run_ink));
  if (difference.interval) {
    svg.path(fmt::format("M{:.1f},{} V{}", x_of(*difference.interval), Svg::top, Svg::bottom),
             "stroke:#333;stroke-dasharray:4,4");
  }
  svg.text(Svg::left, 24, title, "start");
  svg.text(Svg::left, 46, difference.message, "start");
  svg.text(Svg::right, 24, "this run", "end", run_ink);
  svg.text(Svg::right - 70, 24, "baseline and tolerance", "end", baseline_ink);
  return svg.str();
}

}  // namespace berm
