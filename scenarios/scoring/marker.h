#pragma once

#include "scenarios/scoring/criterion.h"
#include "sim/core/events.h"

namespace berm {

/// Applies one rule, which must outlive it.
class Marker {
 public:
  Marker(const Rule& rule, const std::vector<std::string>& channel_names);

  [[nodiscard]] const Rule& rule() const { return *rule_; }

  /// Adds the breaches of one step, given its events.
  void mark(Step now, std::span<const double> channels, std::span<const Event> events,
            std::vector<Deduction>& deductions);
  /// For a rule that is judged at the end.
  [[nodiscard]] std::optional<Deduction> mark_end(Step now, std::span<const double> channels) const;
  /// Of a rule with a `worst`: how far the channel is from its bound toward that. Negative within.
  [[nodiscard]] std::optional<double> severity(std::span<const double> channels) const;
  /// Whether a channel of a rule with a `worst` is within half of its bound's value from that.
  [[nodiscard]] bool is_close(std::span<const double> channels) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(broken_, kept_, charged_, taken_);
  }

 private:
  [[nodiscard]] bool applies(std::span<const double> channels) const {
    return !when_ || when_->holds(channels);
  }
  [[nodiscard]] Deduction deduction(Step now, double points, std::string detail) const;
  [[nodiscard]] std::string describe(double value) const;

  const Rule* rule_;
  std::optional<Criterion> limit_;
  std::optional<Criterion> when_;

  Step broken_ = 0;       ///< Steps on end for which it has been broken,
  Step kept_ = 0;         ///< or kept.
  bool charged_ = false;  ///< For the present breach.
  double taken_ = 0;
};

}  // namespace berm
