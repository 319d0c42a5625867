#include "training/scoring/marker.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "sim/contact/collisions.h"

namespace berm {
namespace {

/// Breaches that are closer together than this are one.
constexpr Step forgiven_after = 2 * steps_per_second;
constexpr double least_points = 0.1;

/// To about three figures. With a `way` of 1 or -1 it is rounded that way.
std::string figure(double value, const std::string& unit, double way = 0) {
  const bool percent = unit == "%";
  if (percent) value *= 100;
  const double scale = percent || std::abs(value) >= 100 ? 1 : std::abs(value) >= 10 ? 10 : 100;
  const double shown =
      (way == 0 ? std::round(scale * value) : way * std::ceil(way * scale * value)) / scale;
  return fmt::format("{}{}{}", shown + 0.0, percent || unit.empty() ? "" : " ", unit);
}

/// A trainee does not answer for the crew's faults. A machine's reports, which bear its name,
/// count.
bool bears_on_seat(const Event& event) {
  return event.machine.value_or("").empty() || event.kind.starts_with(*event.machine + "-");
}

}  // namespace

Marker::Marker(const Rule& rule, const std::vector<std::string>& channel_names)
    : rule_(&rule),
      limit_(Criterion::of(rule.limit, channel_names)),
      when_(rule.when, channel_names) {}

Deduction Marker::deduction(Step now, double points, std::string detail) const {
  return {.rule = rule_->title,
          .skill = rule_->skill,
          .time_s = seconds(now),
          .points = rule_->fails ? 100 : std::round(10 * points) / 10,
          .fails = rule_->fails,
          .detail = std::move(detail),
          .advice = rule_->advice};
}

std::string Marker::describe(double value) const {
  const double bound = rule_->limit->bound_near(value);
  // A switch that is the wrong way needs no figures.
  if (rule_->unit.empty() && value + bound == 1 && value * bound == 0) return "";
  // Rounding must not bring the figure back to its limit.
  return fmt::format("{}, against a {} of {}", figure(value, rule_->unit, value < bound ? -1 : 1),
                     value < bound ? "minimum" : "limit",
                     figure(bound, rule_->unit == "%" ? "%" : ""));
}

void Marker::mark(Step now, std::span<const double> channels, std::span<const Event> events,
                  std::vector<Deduction>& deductions) {
  if (rule_->at_end) return;
  const auto charge = [&](std::string detail) {
    const double points = std::min(rule_->points, rule_->most.value_or(100) - taken_);
    if (points < least_points && !rule_->fails) return;
    taken_ += points;
    entry_ = deductions.size();
    deductions.push_back(deduction(now, points, std::move(detail)));
  };
  if (!limit_) {
    for (const Event& event : events) {
      // A prop or a person has a rule of its own.
      if (event.kind != rule_->event || is_hit_too(events, event)) continue;
      if (!rule_->except.empty() && event.detail.ends_with(rule_->except)) continue;
      if (bears_on_seat(event) && when_.hold(channels)) charge(event.detail);
    }
    return;
  }
  if (rule_->again && charged_at_ && now - *charged_at_ >= *rule_->again) end_breach();
  follow_peak(channels, deductions);
  if (broken_ <= rule_->lasting || charged_at_) return;
  charged_at_ = now;
  charge(describe(*peak_));
}

void Marker::end_breach() {
  broken_ = 0;
  peak_.reset();
  charged_at_.reset();
  entry_.reset();
}

void Marker::follow_peak(std::span<const double> channels, std::vector<Deduction>& deductions) {
  if (rule_->at_end || !limit_) return;
  if (!is_broken(channels)) {
    if (++kept_ > forgiven_after) end_breach();
    return;
  }
  ++broken_;
  kept_ = 0;
  const double value = limit_->read(channels);
  if (peak_ && rule_->limit->beyond(value) <= rule_->limit->beyond(*peak_)) return;
  peak_ = value;
  if (entry_) deductions.at(*entry_).detail = describe(value);
}

std::optional<double> Marker::severity(std::span<const double> channels) const {
  if (!rule_->worst || !when_.hold(channels)) return std::nullopt;
  // With two bounds, an error on either side costs the same.
  return rule_->limit->beyond(limit_->read(channels)) / rule_->limit->beyond(*rule_->worst);
}

bool Marker::is_close(std::span<const double> channels) const {
  const double value = limit_->read(channels);
  return std::abs(rule_->limit->beyond(value)) < std::abs(rule_->limit->bound_near(value)) / 2;
}

std::optional<Deduction> Marker::mark_end(Step now, std::span<const double> channels) const {
  if (!rule_->at_end || !is_broken(channels)) return std::nullopt;
  const double points = rule_->points * std::min(1.0, severity(channels).value_or(1));
  if (points < least_points && !rule_->fails) return std::nullopt;
  return deduction(now, points, describe(limit_->read(channels)));
}

}  // namespace berm
