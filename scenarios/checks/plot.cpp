#include "scenarios/checks/plot.h"

#include <algorithm>

#include "scenarios/charts/plot_sheet.h"
#include "sim/core/channels.h"

namespace berm {

std::string plot_difference(const std::string& title, const Baseline& baseline, const Trace& trace,
                            const Difference& difference) {
  const Baseline::Channel& was = baseline.channels[*difference.channel];
  const auto middle_s = [&](std::size_t interval) {
    return (static_cast<double>(interval) + 0.5) * seconds(baseline.interval);
  };
  std::vector<Vec2> means;
  std::vector<Vec2> lows;
  std::vector<Vec2> highs;
  for (std::size_t i = 0; i < was.means.size(); ++i) {
    means.emplace_back(middle_s(i), was.means[i]);
    const Band band = band_of(baseline, was, i);
    lows.emplace_back(middle_s(i), band.low);
    highs.emplace_back(middle_s(i), band.high);
  }
  std::vector<Vec2> found;
  for (const double mean : trace.means(*find_channel(trace.names(), was.name))) {
    if (!std::isfinite(mean)) break;
    found.emplace_back(middle_s(found.size()), mean);
  }
  Eigen::AlignedBox2d range;
  for (const auto* line : {&lows, &highs, &found}) {
    for (const Vec2& point : *line) range.extend(point);
  }
  range.min().x() = 0;
  range.max().x() = seconds(std::max(baseline.length, trace.length()));

  PlotSheet sheet(title, range, "time_s");
  sheet.remark(difference.message);
  sheet.add_to_key("baseline and tolerance", Style::baseline);
  sheet.add_to_key("this run", Style::run);
  const Chart& chart = sheet.chart();
  chart.band(highs, lows, Style::tolerance);
  chart.line(means, Style::baseline);
  chart.line(found, Style::run);
  if (difference.interval) chart.upright(middle_s(*difference.interval), Style::moment);
  return sheet.svg();
}

}  // namespace berm
