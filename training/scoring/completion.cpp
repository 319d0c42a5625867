#include "training/scoring/completion.h"

namespace berm {
namespace {

/// Of the way from the start: what has been met is not undone by a trickle of soil.
constexpr double goal_slack = 0.05;

}  // namespace

Completion::Completion(const std::vector<GoalPart>& goal,
                       const std::vector<std::string>& channel_names) {
  for (const GoalPart& part : goal) parts_.push_back({&part, {part.condition, channel_names}});
}

void Completion::Part::watch(double value) {
  const Condition& wanted = goal->condition;
  if (!start) start = value;
  const double beyond = wanted.beyond(value);
  const double way = std::abs(wanted.beyond(*start));
  overshot =
      beyond > 0 && !wanted.holds(*start) && wanted.bound_near(value) != wanted.bound_near(*start);
  const bool lapsed = goal->keep && beyond > goal_slack * way;
  met = wanted.holds(value) || (met && !overshot && !lapsed);
  share = met ? 1 : std::max(0.0, 1 - beyond / way);
}

void Completion::watch(std::span<const double> channels) {
  for (Part& part : parts_) part.watch(part.criterion.read(channels));
}

double Completion::progress() const {
  if (reached()) return 1;
  double sum = 0;
  for (const Part& part : parts_) sum += part.share;
  return std::min(99.0, std::floor(100 * sum / static_cast<double>(parts_.size()))) / 100;
}

}  // namespace berm
