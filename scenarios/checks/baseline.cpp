#include "scenarios/checks/baseline.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "sim/core/channels.h"

namespace berm {
namespace {

/// A hundredth of the ground that the channel covers. A still one gets room for rounding, though
/// less than the gram that the ledger counts in.
double default_tolerance(const std::vector<double>& means) {
  constexpr double least = 5e-4;
  if (means.empty()) return least;
  const auto [min, max] = std::ranges::minmax(means);
  return std::max({0.01 * (max - min), 1e-4 * std::max(max, -min), least});
}

}  // namespace

Trace::Trace(std::vector<std::string> names, Step interval)
    : names_(std::move(names)), interval_(interval), means_(names_.size()) {}

void Trace::add(std::span<const double> values) {
  const Step into = length_++ % interval_;
  for (std::size_t channel = 0; channel < means_.size(); ++channel) {
    if (into == 0) means_[channel].push_back(0);
    double& mean = means_[channel].back();
    mean += (values[channel] - mean) / static_cast<double>(into + 1);
  }
}

Baseline baseline_of(const Trace& trace, const std::optional<Baseline>& earlier) {
  Baseline baseline{trace.interval(), trace.length(), 0.01 * seconds(trace.length()), {}};
  if (earlier) {
    baseline.length_tolerance_s = earlier->length_tolerance_s;
    for (const Baseline::Channel& channel : earlier->channels) {
      if (const auto index = find_channel(trace.names(), channel.name)) {
        baseline.channels.push_back({channel.name, channel.tolerance, trace.means(*index)});
      }
    }
  }
  if (!baseline.channels.empty()) return baseline;
  for (std::size_t i = 0; i < trace.names().size(); ++i) {
    if (trace.names()[i] == "time_s") continue;
    baseline.channels.push_back(
        {trace.names()[i], default_tolerance(trace.means(i)), trace.means(i)});
  }
  return baseline;
}

std::optional<Difference> first_difference(const Baseline& baseline, const Trace& trace) {
  // A last interval that is cut short is comparable only with one just as short.
  const Step common = std::min(baseline.length, trace.length());
  const std::size_t intervals =
      (common + (baseline.length == trace.length() ? baseline.interval - 1 : 0)) /
      baseline.interval;
  std::optional<Difference> first;
  double worst = 0;
  for (std::size_t number = 0; number < baseline.channels.size(); ++number) {
    const Baseline::Channel& channel = baseline.channels[number];
    const auto index = find_channel(trace.names(), channel.name);
    if (!index) return Difference{fmt::format("the run has no channel {}", channel.name)};
    const std::vector<double>& found = trace.means(*index);
    for (std::size_t i = 0; i < (first ? first->interval + 1 : intervals); ++i) {
      const double apart = std::abs(found[i] - channel.means[i]);
      if (apart <= channel.tolerance) continue;
      if (first && i == first->interval && apart / channel.tolerance <= worst) break;
      worst = apart / channel.tolerance;
      const Step from = static_cast<Step>(i) * baseline.interval;
      first = {fmt::format("{} first differs at {:g} s: its mean to {:g} s is {:g}, and was {:g} "
                           "(tolerance {:.3g})",
                           channel.name, seconds(from),
                           seconds(std::min(from + baseline.interval, common)), found[i],
                           channel.means[i], channel.tolerance),
               number, i};
      break;
    }
  }
  if (first || seconds(std::abs(trace.length() - baseline.length)) <= baseline.length_tolerance_s) {
    return first;
  }
  return Difference{fmt::format("time_s differs: the run takes {:g} s, and took {:g} s",
                                seconds(trace.length()), seconds(baseline.length))};
}

}  // namespace berm
