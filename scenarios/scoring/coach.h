#pragma once

#include <array>

#include "scenarios/scoring/criterion.h"

namespace berm {

/// Follows a trainee through an exercise's steps, in order. The steps must outlive it.
class Coach {
 public:
  Coach(const std::vector<CoachingStep>& steps, const std::vector<std::string>& channel_names);

  void watch(std::span<const double> channels);
  /// Passes over what is left, as when the goal has been reached another way.
  void finish() { step_ = checks_.size(); }

  /// The step in hand; one past the last when all are done.
  [[nodiscard]] std::size_t step() const { return step_; }
  [[nodiscard]] double done() const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(step_, held_);
  }

 private:
  struct Check {
    const CoachingStep* step;
    std::optional<Criterion> until;
    std::optional<std::array<std::size_t, 3>> place;  ///< The channels of the part to be brought.

    [[nodiscard]] bool holds(std::span<const double> channels) const;
  };

  std::vector<Check> checks_;
  std::size_t step_ = 0;
  Step held_ = 0;
};

}  // namespace berm
