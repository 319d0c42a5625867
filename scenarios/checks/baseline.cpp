#include "scenarios/checks/baseline.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/core/channels.h"

namespace berm {
namespace {

/// Of a default tolerance: how far the rounding of a file's figures may have moved it.
constexpr double rounding = 1e-3;

struct Scatter {
  double mean = 0;
  double deviation = 0;
};

/// Welford's method, which gives runs that agree their own figure exactly.
template <class Figure>
Scatter scatter_of(std::span<const Trace> traces, Figure figure) {
  double count = 0;
  double mean = 0;
  double squares = 0;
  for (const Trace& trace : traces) {
    const double value = figure(trace);
    const double before = value - mean;
    mean += before / ++count;
    squares += before * (value - mean);
  }
  return {mean, std::sqrt(squares / std::max(count - 1, 1.0))};
}

Baseline::Channel measure_channel(std::span<const Trace> traces, std::size_t index) {
  Baseline::Channel channel{traces[0].names()[index], 0, {}};
  const Scatter whole = scatter_of(traces, [&](const Trace& run) { return run.run_mean(index); });
  Baseline::Noise noise{{}, whole.mean, whole.deviation};
  for (std::size_t i = 0; i < traces[0].means(index).size(); ++i) {
    // A run that has ended stays as it was.
    const Scatter now = scatter_of(traces, [&](const Trace& run) {
      return run.means(index).at(std::min(i, run.means(index).size() - 1));
    });
    channel.means.push_back(now.mean);
    noise.deviations.push_back(now.deviation);
  }
  if (traces.size() > 1) channel.noise = std::move(noise);
  return channel;
}

/// Runs part in the first interval where a tenth of the channels that move are noisy: their
/// deviation is twice their tolerance.
std::size_t intervals_in_step(const Baseline& baseline) {
  const std::size_t intervals = baseline.channels.front().means.size();
  std::vector<int> noisy(intervals);
  int moving = 0;
  for (const Baseline::Channel& channel : baseline.channels) {
    if (!channel.noise || channel.means.empty()) continue;
    const auto [min, max] = std::ranges::minmax(channel.means);
    if (max - min <= channel.tolerance) continue;
    ++moving;
    for (std::size_t i = 0; i < intervals; ++i) {
      if (channel.noise->deviations[i] > 2 * channel.tolerance) ++noisy[i];
    }
  }
  const auto parting = std::ranges::find_if(noisy, [&](int count) { return 10 * count > moving; });
  return std::min<std::size_t>(parting - noisy.begin() + 1, intervals);
}

bool is_edited(double tolerance, double as_written) {
  return std::abs(tolerance - as_written) > rounding * as_written;
}

void keep_edits(const Baseline& earlier, const Trace& own, Baseline& baseline) {
  if (is_edited(earlier.length_tolerance_s, earlier.default_length_tolerance_s())) {
    baseline.length_tolerance_s = earlier.length_tolerance_s;
  }
  std::vector<Baseline::Channel> chosen;
  for (const Baseline::Channel& was : earlier.channels) {
    const auto now = std::ranges::find(baseline.channels, was.name, &Baseline::Channel::name);
    if (now == baseline.channels.end()) continue;
    chosen.push_back(*now);
    if (is_edited(was.tolerance, earlier.default_tolerance(was.means))) {
      chosen.back().tolerance = was.tolerance;
    }
  }
  if (!chosen.empty()) baseline.channels = std::move(chosen);
  baseline.drop_noise_where_lowered();
  for (Baseline::Channel& channel : baseline.channels) {
    if (!channel.noise) channel.means = own.means(*find_channel(own.names(), channel.name));
  }
}

}  // namespace

Trace::Trace(std::vector<std::string> names, Step interval)
    : names_(std::move(names)),
      interval_(interval),
      means_(names_.size()),
      run_means_(names_.size()) {}

void Trace::add(std::span<const double> values) {
  const Step into = length_++ % interval_;
  for (std::size_t channel = 0; channel < means_.size(); ++channel) {
    if (into == 0) means_[channel].push_back(0);
    double& mean = means_[channel].back();
    mean += (values[channel] - mean) / static_cast<double>(into + 1);
    run_means_[channel] += (values[channel] - run_means_[channel]) / static_cast<double>(length_);
  }
}

// A share of the ground that the channel covers, which is less where the noise has its own room. A
// still channel gets room for rounding, though less than the gram that the ledger counts in.
double Baseline::default_tolerance(const std::vector<double>& means) const {
  constexpr double least = 5e-4;
  if (means.empty()) return least;
  const auto [min, max] = std::ranges::minmax(means);
  return std::max({(runs > 1 ? 0.005 : 0.01) * (max - min), 1e-4 * std::max(max, -min), least});
}

double Baseline::default_length_tolerance_s() const { return 0.01 * seconds(length); }

void Baseline::drop_noise_where_lowered() {
  if (length_tolerance_s < (1 - rounding) * default_length_tolerance_s()) length_deviation_s = 0;
  for (Channel& channel : channels) {
    if (channel.tolerance < (1 - rounding) * default_tolerance(channel.means))
      channel.noise.reset();
  }
}

Baseline baseline_of(std::span<const Trace> traces, const std::optional<Baseline>& earlier) {
  const Trace& own = traces[0];
  Baseline baseline{own.interval(), own.length(), 0, {}, static_cast<int>(traces.size())};
  baseline.length_tolerance_s = baseline.default_length_tolerance_s();
  baseline.length_deviation_s =
      scatter_of(traces, [](const Trace& run) { return seconds(run.length()); }).deviation;
  for (std::size_t i = 0; i < own.names().size(); ++i) {
    if (own.names()[i] == "time_s") continue;
    Baseline::Channel& channel = baseline.channels.emplace_back(measure_channel(traces, i));
    channel.tolerance = baseline.default_tolerance(channel.means);
  }
  baseline.in_step = intervals_in_step(baseline);
  if (earlier) keep_edits(*earlier, own, baseline);
  return baseline;
}

}  // namespace berm
