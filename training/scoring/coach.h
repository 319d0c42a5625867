#pragma once

#include <array>

#include "training/scoring/criterion.h"

namespace berm {

/// Follows a trainee through an exercise's steps, in order. The exercise must outlive it.
class Coach {
 public:
  Coach(const Exercise& exercise, const std::vector<std::string>& channel_names);

  void watch(std::span<const double> channels);
  /// Passes over what is left, as when the goal has been reached another way.
  void finish() { step_ = checks_.size(); }

  /// The step in hand; one past the last when all are done.
  [[nodiscard]] std::size_t step() const { return step_; }
  [[nodiscard]] double done() const;
  /// The reminder that takes the place of the step in hand, if one does. With the goal reached,
  /// what is left to do is to lock the controls.
  [[nodiscard]] std::optional<std::size_t> reminder(std::span<const double> channels,
                                                    bool goal_reached) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(step_, held_);
  }

 private:
  struct Check {
    const CoachingStep* step;
    Criteria until;
    std::optional<std::array<std::size_t, 3>> place;  ///< The channels of the part to be brought.

    [[nodiscard]] bool holds(std::span<const double> channels) const;
  };

  const Exercise* exercise_;
  std::vector<Check> checks_;
  std::vector<Criteria> occasions_;  ///< Of each reminder.
  std::size_t step_ = 0;
  Step held_ = 0;
};

}  // namespace berm
