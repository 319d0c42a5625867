#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "io/names.h"
#include "scenarios/spec/exercise.h"

namespace berm {

/// A condition with its channel found. The condition must outlive it.
class Criterion {
 public:
  Criterion(const Condition& condition, const std::vector<std::string>& names)
      : condition_(&condition),
        channel_(require_channel(names, condition.channel, condition.where)) {}

  static std::optional<Criterion> of(const std::optional<Condition>& condition,
                                     const std::vector<std::string>& names) {
    return condition ? std::optional(Criterion(*condition, names)) : std::nullopt;
  }

  [[nodiscard]] double read(std::span<const double> channels) const { return channels[channel_]; }
  [[nodiscard]] bool holds(std::span<const double> channels) const {
    return condition_->holds(read(channels));
  }

 private:
  const Condition* condition_;
  std::size_t channel_;
};

/// The same for conditions that must all hold.
class Criteria {
 public:
  Criteria(const Conditions& conditions, const std::vector<std::string>& names) {
    all_.reserve(conditions.size());
    for (const Condition& condition : conditions) all_.emplace_back(condition, names);
  }

  [[nodiscard]] bool hold(std::span<const double> channels) const {
    return std::ranges::all_of(all_, [&](const Criterion& one) { return one.holds(channels); });
  }

 private:
  std::vector<Criterion> all_;
};

}  // namespace berm
