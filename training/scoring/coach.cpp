#include "training/scoring/coach.h"

namespace berm {

Coach::Coach(const Exercise& exercise, const std::vector<std::string>& channel_names)
    : exercise_(&exercise) {
  for (const Reminder& reminder : exercise.reminders) {
    occasions_.emplace_back(reminder.when, channel_names);
  }
  for (const CoachingStep& step : exercise.steps) {
    Check& check = checks_.emplace_back(Check{&step, {step.until, channel_names}, {}});
    if (!step.target || step.target->part.empty()) continue;
    const auto axis = [&](const char* ending) {
      return require_channel(channel_names, step.target->part + ending, step.where);
    };
    check.place = {axis(".x_m"), axis(".y_m"), axis(".z_m")};
  }
}

bool Coach::Check::holds(std::span<const double> channels) const {
  if (!until.hold(channels)) return false;
  if (!place) return true;
  const auto [x, y, z] = *place;
  const Target& target = *step->target;
  const Vec3 off_m = Vec3(channels[x], channels[y], channels[z]) - target.at_m;
  return (target.in_plan ? off_m.head<2>().norm() : off_m.norm()) <= target.within_m;
}

void Coach::watch(std::span<const double> channels) {
  if (step_ == checks_.size()) return;
  const Check& check = checks_[step_];
  held_ = check.holds(channels) ? held_ + 1 : 0;
  if (held_ <= check.step->lasting) return;
  ++step_;
  held_ = 0;
}

std::optional<std::size_t> Coach::reminder(std::span<const double> channels,
                                           bool goal_reached) const {
  const auto calls_for = [&](const std::string& control) {
    if (step_ == checks_.size()) return goal_reached && control == "lock";
    return std::ranges::count(checks_[step_].step->controls, control) > 0;
  };
  for (std::size_t index = 0; index < occasions_.size(); ++index) {
    const std::string& before = exercise_->reminders[index].before;
    if (occasions_[index].hold(channels) && (before.empty() || calls_for(before))) return index;
  }
  return std::nullopt;
}

double Coach::done() const {
  return checks_.empty() ? 0 : static_cast<double>(step_) / static_cast<double>(checks_.size());
}

}  // namespace berm
