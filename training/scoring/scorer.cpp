#include "training/scoring/scorer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include "scenarios/files/portable.h"

namespace berm {
namespace {

constexpr Step locked_to_finish = steps_per_second;
constexpr Step time_to_resume = 4 * steps_per_second;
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
  channels.add("exercise.goal", [this] { return completion_->reached() ? 1 : 0; });
  channels.add("exercise.progress", [this] { return completion_->progress(); });
  channels.add("exercise.reminder",
               [this] { return reminder_ ? static_cast<double>(*reminder_ + 1) : 0; });
  names_ = channels.names();
  coach_.emplace(*exercise_, names_);
  completion_.emplace(exercise_->goal, names_);
  markers_.reserve(exercise_->rules.size());
  for (const Rule& rule : exercise_->rules) markers_.emplace_back(rule, names_);
  unlocked_channel_ = *find_channel(names_, "hydraulics.unlocked");
  clock_channel_ = *find_channel(names_, "exercise.time_s");
  goal_channel_ = *find_channel(names_, "exercise.goal");
}

void Scorer::judge(Step now, std::span<const double> channels, EventLog& events) {
  if (over_) {
    // A script plays on, and the breach that ended its attempt may get worse.
    for (Marker& marker : markers_) marker.follow_peak(channels, deductions_);
    return;
  }
  const bool stood_down =
      !channels_.empty() && channels[clock_channel_] == channels_[clock_channel_];
  judged_at_ = now;
  channels_.assign(channels.begin(), channels.end());

  const std::size_t earlier = deductions_.size();
  for (Marker& marker : markers_) {
    marker.mark(now, channels, std::span(events).subspan(events_seen_), deductions_);
  }
  hold_back_unsafe_work(deductions_);
  for (const Deduction& deduction : std::span(deductions_).subspan(earlier)) {
    events.push_back({now, "deduction", deduction.rule});
    over_ = over_ || deduction.fails;
  }
  coach_->watch(channels);
  const bool was_reached = completion_->reached();
  completion_->watch(channels);
  const bool reached = completion_->reached();
  channels_[goal_channel_] = reached ? 1 : 0;
  if (reached && !was_reached) {
    coach_->finish();
    events.push_back({now, "goal", ""});
  }
  reminder_ = coach_->reminder(channels, reached);
  events_seen_ = events.size();

  locked_ = reached && channels[unlocked_channel_] == 0 ? locked_ + 1 : 0;
  // Locking for someone on foot is not handing the work in.
  if (stood_down) locked_ = -time_to_resume;
  over_ = over_ || locked_ >= locked_to_finish || out_of_time();
}

bool Scorer::out_of_time() const {
  return steps(channels_[clock_channel_]) >= exercise_->time_limit;
}

/// Good digging cannot buy back safety: past its allowance, the score falls below the pass mark.
void Scorer::hold_back_unsafe_work(std::vector<Deduction>& deductions) const {
  if (!exercise_->safety_allowance) return;
  double lost = 0;
  for (const Deduction& deduction : deductions) {
    if (deduction.skill == Skill::safety) lost += deduction.points;
  }
  if (lost <= *exercise_->safety_allowance) return;
  const double score = score_after(deductions);
  if (score == 0 || score < exercise_->pass_score) return;
  deductions.push_back(
      {.rule = "Too unsafe to pass",
       .skill = Skill::safety,
       .time_s = seconds(judged_at_),
       .points = std::round(10 * (score - exercise_->pass_score + 1)) / 10,
       .fails = exercise_->pass_score == 0,
       .detail = fmt::format("{:g} points lost for safety, against an allowance of {:g}", lost,
                             *exercise_->safety_allowance),
       .advice =
           "Good work does not make up for an unsafe act. Put the safety faults right first."});
}

std::string Scorer::advice_to_finish() const {
  if (const std::string& advice = completion_->first_unmet().advice; !advice.empty()) return advice;
  const std::size_t step = coach_->step();
  if (step == exercise_->steps.size()) return exercise_->goal_text;
  return fmt::format("You stopped at step {}: {}", step + 1, exercise_->steps[step].text);
}

/// Work that is not finished earns its share of the pass mark at most.
Deduction Scorer::unfinished(double score) const {
  const double progress = completion_->progress();
  const double earned = std::floor(progress * std::min(score, exercise_->pass_score));
  return {.rule = out_of_time() ? "Out of time" : "Job not finished",
          .skill = Skill::production,
          .time_s = seconds(judged_at_),
          .points = std::round(10 * (score - earned)) / 10,
          .detail = completion_->overshot()
                        ? "It went past the goal"
                        : fmt::format("{:.0f}% of the way to the goal", 100 * progress),
          .advice = advice_to_finish()};
}

std::vector<Practice> Scorer::practice_for(const std::vector<Deduction>& deductions) const {
  const bool reached = completion_->reached();
  // What cost the most, and then what came nearest to costing something.
  std::vector<std::pair<double, const Rule*>> ranked;
  for (const Marker& marker : markers_) {
    double points = 0;
    for (const Deduction& deduction : deductions) {
      if (deduction.rule == marker.rule().title) points += deduction.points;
    }
    const std::optional<double> weight = points > 0 ? points : marker.severity(channels_);
    if (!weight) continue;
    if (points > 0 || (reached && (*weight > 0 || marker.is_close(channels_))))
      ranked.emplace_back(*weight, &marker.rule());
  }
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
  std::vector<Practice> practice;
  if (!reached && std::ranges::none_of(deductions, &Deduction::fails)) {
    practice.push_back({"Finish the job", advice_to_finish(), exercise_->name});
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
  result.goal_reached = completion_->reached();
  result.caveats = caveats_of(*scenario_, events);
  result.deductions = deductions_;
  // After an instant failure there was no chance to finish or to park.
  if (std::ranges::none_of(deductions_, &Deduction::fails)) {
    for (const Marker& marker : markers_) {
      if (auto last = marker.mark_end(judged_at_, channels_)) result.deductions.push_back(*last);
    }
    if (result.goal_reached) {
      hold_back_unsafe_work(result.deductions);
    } else {
      result.deductions.push_back(unfinished(score_after(result.deductions)));
    }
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
