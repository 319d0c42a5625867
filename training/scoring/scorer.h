#pragma once

#include "scenarios/spec/scenario.h"
#include "sim/core/channels.h"
#include "training/scoring/coach.h"
#include "training/scoring/completion.h"
#include "training/scoring/marker.h"

namespace berm {

/// Marks an attempt from its channels and events alone. The scenario must outlive it.
class Scorer {
 public:
  /// Adds its own channels, and so comes after all the others.
  Scorer(const Scenario& scenario, Channels& channels);
  Scorer(const Scorer&) = delete;
  Scorer& operator=(const Scorer&) = delete;

  /// At the start and after each step. Logs each "deduction", and the "goal".
  void judge(Step now, std::span<const double> channels, EventLog& events);

  /// The goal has been reached and the machine locked, the time is up, or the attempt has failed.
  /// Nothing counts after that.
  [[nodiscard]] bool over() const { return over_; }
  /// As if the attempt ended at the last step judged.
  [[nodiscard]] Assessment assessment(std::vector<Cycle> cycles, const EventLog& events) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(*coach_, *completion_, deductions_, judged_at_, channels_, events_seen_, reminder_,
            locked_, over_);
    for (Marker& marker : markers_) archive(marker);
  }

 private:
  [[nodiscard]] bool out_of_time() const;
  void hold_back_unsafe_work(std::vector<Deduction>& deductions) const;
  [[nodiscard]] std::string advice_to_finish() const;
  [[nodiscard]] Deduction unfinished(double score) const;
  [[nodiscard]] std::vector<Practice> practice_for(const std::vector<Deduction>& deductions) const;

  const Scenario* scenario_;
  const Exercise* exercise_;
  std::vector<std::string> names_;
  std::optional<Coach> coach_;
  std::optional<Completion> completion_;
  std::vector<Marker> markers_;
  std::size_t unlocked_channel_ = 0;
  std::size_t clock_channel_ = 0;
  std::size_t goal_channel_ = 0;

  std::vector<Deduction> deductions_;
  Step judged_at_ = 0;
  std::vector<double> channels_;  ///< As they were then.
  std::size_t events_seen_ = 0;
  std::optional<std::size_t> reminder_;
  Step locked_ = 0;
  bool over_ = false;
};

}  // namespace berm
