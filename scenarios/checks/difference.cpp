#include "scenarios/checks/difference.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "sim/core/channels.h"

namespace berm {
namespace {

/// A run has thousands of chances to stray, and a deviation from a few runs is itself uncertain.
constexpr double deviations_allowed = 7;

/// Past this, a window already holds whole digging cycles.
constexpr std::size_t most_intervals_adrift = 60;

bool may_drift(const Baseline& baseline, const Baseline::Channel& channel, std::size_t interval) {
  return channel.noise && interval >= baseline.in_step;
}

/// What a figure may be off by, on its side of the mean; none if it is within the band.
std::optional<double> room_exceeded(const Baseline& baseline, const Baseline::Channel& channel,
                                    const std::vector<double>& found, std::size_t interval) {
  const auto [low, high] = band_of(baseline, channel, interval);
  if (found[interval] >= low && found[interval] <= high) return std::nullopt;
  return std::abs((found[interval] < low ? low : high) - channel.means[interval]);
}

std::optional<Difference> interval_difference(const Baseline& baseline, const Trace& trace) {
  // A last interval that is cut short is comparable only with one just as short.
  const Step common = std::min(baseline.length, trace.length());
  const std::size_t intervals =
      (common + (baseline.length == trace.length() ? baseline.interval - 1 : 0)) /
      baseline.interval;
  std::optional<Difference> first;
  double worst = 0;
  for (std::size_t number = 0; number < baseline.channels.size(); ++number) {
    const Baseline::Channel& channel = baseline.channels[number];
    const std::vector<double>& found = trace.means(*find_channel(trace.names(), channel.name));
    for (std::size_t i = 0; i < (first ? *first->interval + 1 : intervals); ++i) {
      const std::optional<double> room = room_exceeded(baseline, channel, found, i);
      if (!room) continue;
      // Once runs have parted, one of them may meet a jolt that none of the others did.
      if (may_drift(baseline, channel, i) &&
          (i + 1 == intervals || !room_exceeded(baseline, channel, found, i + 1))) {
        continue;
      }
      const double excess = std::abs(found[i] - channel.means[i]) / *room;
      if (first && i == first->interval && excess <= worst) break;
      worst = excess;
      const Step from = static_cast<Step>(i) * baseline.interval;
      first = {fmt::format("{} first differs at {:g} s: its mean to {:g} s is {:g}, and was {:g} "
                           "(tolerance {:.3g})",
                           channel.name, seconds(from),
                           seconds(std::min(from + baseline.interval, common)), found[i],
                           channel.means[i], *room),
               number, i};
      break;
    }
  }
  return first;
}

std::optional<Difference> run_mean_difference(const Baseline& baseline, const Trace& trace) {
  std::optional<Difference> farthest;
  double worst = 1;
  for (std::size_t number = 0; number < baseline.channels.size(); ++number) {
    const Baseline::Channel& channel = baseline.channels[number];
    if (!channel.noise) continue;
    const double found = trace.run_mean(*find_channel(trace.names(), channel.name));
    // A track beds in by half a millimetre at a time, and one run in many has it do so once more.
    constexpr double bedding_deg = 0.01;
    const bool beds_in = channel.noise->run_deviation > 0 && channel.name.ends_with("_deg");
    const double room =
        channel.tolerance +
        std::max(deviations_allowed * channel.noise->run_deviation, beds_in ? bedding_deg : 0);
    const double excess = std::abs(found - channel.noise->run_mean) / room;
    if (excess <= worst) continue;
    worst = excess;
    farthest = {fmt::format("{} differs: its mean over the run is {:g}, and was {:g} "
                            "(tolerance {:.3g})",
                            channel.name, found, channel.noise->run_mean, room),
                number};
  }
  return farthest;
}

}  // namespace

Band band_of(const Baseline& baseline, const Baseline::Channel& channel, std::size_t interval) {
  // A run may be early or late by half of the time since the runs parted.
  const std::size_t adrift =
      may_drift(baseline, channel, interval)
          ? std::min(1 + (interval + 1 - baseline.in_step) / 2, most_intervals_adrift)
          : 0;
  const std::size_t first = interval - std::min(adrift, interval);
  const std::size_t count = std::min(interval + adrift + 1, channel.means.size()) - first;
  const auto [low, high] = std::ranges::minmax(std::span(channel.means).subspan(first, count));
  double room = channel.tolerance;
  if (channel.noise) {
    room += deviations_allowed *
            std::ranges::max(std::span(channel.noise->deviations).subspan(first, count));
  }
  return {low - room, high + room};
}

std::optional<Difference> first_difference(const Baseline& baseline, const Trace& trace) {
  for (const Baseline::Channel& channel : baseline.channels) {
    if (!find_channel(trace.names(), channel.name)) {
      return Difference{fmt::format("the run has no channel {}", channel.name)};
    }
  }
  if (auto difference = interval_difference(baseline, trace)) return difference;
  if (seconds(std::abs(trace.length() - baseline.length)) >
      baseline.length_tolerance_s + deviations_allowed * baseline.length_deviation_s) {
    return Difference{fmt::format("time_s differs: the run takes {:g} s, and took {:g} s",
                                  seconds(trace.length()), seconds(baseline.length))};
  }
  return run_mean_difference(baseline, trace);
}

}  // namespace berm
