#include "scenarios/scoring/scorer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include "scenarios/files/portable.h"

namespace berm {
namespace {

constexpr Step locked_to_finish = steps_per_second;
constexpr std::size_t things_to_practise = 3;

double score_after(const std::vector<Deduction>& deductions) {
  double score = 100;
  for (const Deduction& deduction : deductions) score -= deduction.points;
  return std::max(0.0, std::round(10 * score) / 10);
}

std::vector<std::string> caveats_of(const Scenario& scenario, const EventLog& events) {
  std::vector<std::string> caveats;
  const auto logged = [&](const char* kind) {
    return std::ranges::count(events, kind, &Event::kind) > 0;
  };
  if (logged("rewound")) caveats.emplace_back("rewound");
  if (logged("taken-over")) caveats.emplace_back("taken over");
  if (!scenario.inputs.overrides.empty()) {
    caveats.push_back(
        fmt::format("changed with --set {}", fmt::join(portable_overrides(scenario), ", ")));
  }
  return caveats;
}

}  // namespace

Scorer::Scorer(const Scenario& scenario, Channels& channels)
    : scenario_(&scenario), exercise_(&*scenario.exercise) {
  channels.add("exercise.score", [this] { return score_after(deductions_); });
  channels.add("exercise.step", [this] { return static_cast<double>(coach_->step()); });
  channels.add("exercise.done", [this] { return coach_->done(); });
  channels.add("exercise.goal", [this] { return goal_reached_ ? 1 : 0; });
  names_ = channels.names();
  coach_.emplace(exercise_->steps, names_);
  goal_.emplace(exercise_->goal, names_);
  markers_.reserve(exercise_->rules.size());
  for (const Rule& rule : exercise_->rules) markers_.emplace_back(rule, names_);
  unlocked_channel_ = *find_channel(names_, "hydraulics.unlocked");
}

void Scorer::judge(Step now, std::span<const double> channels, EventLog& events) {
  if (over_) return;
  judged_at_ = now;
  channels_.assign(channels.begin(), channels.end());
  if (now == 0) goal_from_ = goal_->read(channels);

  const std::size_t earlier = deductions_.size();
  for (Marker& marker : markers_) {
    marker.mark(now, channels, std::span(events).subspan(events_seen_), deductions_);
  }
  for (const Deduction& deduction : std::span(deductions_).subspan(earlier)) {
    events.push_back({now, "deduction", deduction.rule});
    over_ = over_ || deduction.fails;
  }
  coach_->watch(channels);
  if (!goal_reached_ && goal_->holds(channels)) {
    goal_reached_ = true;
    coach_->finish();
    events.push_back({now, "goal", ""});
  }
  events_seen_ = events.size();

  locked_ = goal_reached_ && channels[unlocked_channel_] == 0 ? locked_ + 1 : 0;
  over_ = over_ || locked_ >= locked_to_finish || now >= exercise_->time_limit;
}

/// Work that is not finished earns its share of the pass mark at most.
Deduction Scorer::unfinished(double score) const {
  constexpr double nearly = 0.99;
  const double value = goal_->read(channels_);
  const double way = exercise_->goal.bound_near(value) - goal_from_;
  const double progress = std::clamp((value - goal_from_) / way, 0.0, nearly);
  const double earned = std::floor(progress * std::min(score, exercise_->pass_score));
  return {.rule = judged_at_ >= exercise_->time_limit ? "Out of time" : "Job not finished",
          .skill = Skill::production,
          .time_s = seconds(judged_at_),
          .points = std::round(10 * (score - earned)) / 10,
          .detail = fmt::format("{:.0f}% of the way to the goal", std::floor(100 * progress)),
          .advice = exercise_->goal_text};
}

std::vector<Practice> Scorer::practice_for(const std::vector<Deduction>& deductions) const {
  // What cost the most, and then what came nearest to costing something.
  std::vector<std::pair<double, const Rule*>> ranked;
  for (const Marker& marker : markers_) {
    double points = 0;
    for (const Deduction& deduction : deductions) {
      if (deduction.rule == marker.rule().title) points += deduction.points;
    }
    const std::optional<double> weight = points > 0 ? points : marker.severity(channels_);
    if (!weight) continue;
    if (points > 0 || (goal_reached_ && (*weight > 0 || marker.is_close(channels_))))
      ranked.emplace_back(*weight, &marker.rule());
  }
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
  std::vector<Practice> practice;
  if (!goal_reached_ && std::ranges::none_of(deductions, &Deduction::fails)) {
    practice.push_back({"Finish the job", exercise_->goal_text, exercise_->name});
  }
  for (const auto& [weight, rule] : ranked) {
    const std::string topic = weight > 0 ? rule->title : "Watch for: " + rule->title;
    if (practice.size() < things_to_practise &&
        std::ranges::count(practice, topic, &Practice::topic) == 0) {
      practice.push_back({topic, rule->advice, rule->practise});
    }
  }
  return practice;
}

Assessment Scorer::assessment(std::vector<Cycle> cycles, const EventLog& events) const {
  Assessment result;
  result.exercise = exercise_->name;
  result.title = scenario_->title;
  result.version = exercise_->version;
  result.machine = exercise_->machine;
  result.seed = scenario_->world.seed;
  result.time_s = seconds(judged_at_);
  result.pass_score = exercise_->pass_score;
  result.goal_reached = goal_reached_;
  result.caveats = caveats_of(*scenario_, events);
  result.deductions = deductions_;
  // After an instant failure there was no chance to finish or to park.
  if (std::ranges::none_of(deductions_, &Deduction::fails)) {
    for (const Marker& marker : markers_) {
      if (auto last = marker.mark_end(judged_at_, channels_)) result.deductions.push_back(*last);
    }
    if (!goal_reached_) result.deductions.push_back(unfinished(score_after(result.deductions)));
  }
  result.score = score_after(result.deductions);
  result.practise = practice_for(result.deductions);

  std::erase_if(cycles, [&](const Cycle& cycle) { return cycle.start_s > result.time_s; });
  result.cycles = std::move(cycles);
  for (std::size_t i = 0; i < names_.size(); ++i) {
    const std::string& name = names_[i];
    if (name.starts_with("design.") || name.starts_with("production.") ||
        name.starts_with("handling.")) {
      result.figures[name] = channels_[i];
    }
  }
  for (const Event& event : events) {
    if (event.kind == "note") result.notes.push_back({seconds(event.step), event.detail});
  }
  return result;
}

}  // namespace berm
