#pragma once

#include "training/scoring/criterion.h"

namespace berm {

/// How much of an exercise's goal has been met. The goal must outlive it.
class Completion {
 public:
  Completion(const std::vector<GoalPart>& goal, const std::vector<std::string>& channel_names);

  /// At the start and after each step.
  void watch(std::span<const double> channels);

  [[nodiscard]] bool reached() const { return std::ranges::all_of(parts_, &Part::met); }
  /// The mean of the parts' shares of the way there, in whole hundredths. It is 1 only if reached.
  [[nodiscard]] double progress() const;
  /// Whether a part stands beyond the far one of its two bounds.
  [[nodiscard]] bool overshot() const { return std::ranges::any_of(parts_, &Part::overshot); }
  /// Only while it is not reached.
  [[nodiscard]] const GoalPart& first_unmet() const {
    return *std::ranges::find(parts_, false, &Part::met)->goal;
  }

  template <class Archive>
  void serialize(Archive& archive) {
    for (Part& part : parts_) archive(part.start, part.share, part.met, part.overshot);
  }

 private:
  struct Part {
    const GoalPart* goal;
    Criterion criterion;
    std::optional<double> start{};  ///< Its channel's first value.
    double share = 0;
    bool met = false;
    bool overshot = false;

    void watch(double value);
  };

  std::vector<Part> parts_;
};

}  // namespace berm
