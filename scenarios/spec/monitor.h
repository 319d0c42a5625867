#pragma once

#include <optional>
#include <span>

#include "scenarios/spec/assessment.h"
#include "sim/core/events.h"
#include "sim/core/stateful.h"

namespace berm {

/// Measures and marks the work of the seat's machine. Its state is saved with the simulation's.
class Monitor : public Stateful {
 public:
  /// An event that was commanded, before the step.
  virtual void notice(const Event& event) = 0;
  /// After the step, before the channels are sampled.
  virtual void follow() = 0;
  /// After they are.
  virtual void judge(std::span<const double> channels) = 0;

  [[nodiscard]] virtual std::optional<Assessment> assessment() const = 0;
  [[nodiscard]] virtual bool attempt_over() const = 0;
  [[nodiscard]] virtual bool out_of_time() const = 0;
};

}  // namespace berm
