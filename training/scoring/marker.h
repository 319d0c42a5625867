#pragma once

#include "sim/core/events.h"
#include "training/scoring/criterion.h"

namespace berm {

/// Applies one rule, which must outlive it.
class Marker {
 public:
  Marker(const Rule& rule, const std::vector<std::string>& channel_names);

  [[nodiscard]] const Rule& rule() const { return *rule_; }

  /// Adds the breaches of one step, given its events.
  void mark(Step now, std::span<const double> channels, std::span<const Event> events,
            std::vector<Deduction>& deductions);
  /// Only brings the peak of a breach that has been charged up to date.
  void follow_peak(std::span<const double> channels, std::vector<Deduction>& deductions);
  /// For a rule that is judged at the end.
  [[nodiscard]] std::optional<Deduction> mark_end(Step now, std::span<const double> channels) const;
  /// Of a rule with a `worst`: how far the channel is from its bound toward that. Negative within.
  [[nodiscard]] std::optional<double> severity(std::span<const double> channels) const;
  /// Whether a channel of a rule with a `worst` is within half of its bound's value from that.
  [[nodiscard]] bool is_close(std::span<const double> channels) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(broken_, kept_, peak_, charged_at_, entry_, taken_);
  }

 private:
  [[nodiscard]] bool is_broken(std::span<const double> channels) const {
    return when_.hold(channels) && !limit_->holds(channels);
  }
  void end_breach();
  [[nodiscard]] Deduction deduction(Step now, double points, std::string detail) const;
  [[nodiscard]] std::string describe(double value) const;

  const Rule* rule_;
  std::optional<Criterion> limit_;
  Criteria when_;

  // Of the present breach, which a short pause does not end.
  Step broken_ = 0;
  Step kept_ = 0;  ///< Since it was last broken.
  std::optional<double> peak_;
  std::optional<Step> charged_at_;
  std::optional<std::size_t> entry_;  ///< Its place among the deductions.

  double taken_ = 0;
};

}  // namespace berm
