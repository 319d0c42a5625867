#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scenarios/simulation/simulation.h"
#include "scenarios/simulation/statistics.h"

namespace berm {

struct Verdict {
  Expectation expectation;
  std::optional<double> value;  ///< None if the run never reached its time, or it was not a number.

  [[nodiscard]] bool passed() const;
  /// "max bucket.fill is 1.04, expected 0.8 to 1.2"
  [[nodiscard]] std::string describe() const;
};

/// Judges a run by its scenario's [[expect]] lines. Unless one of them speaks of it, a step of the
/// script that the operator gave up on fails the run too.
class Referee final : public Observer {
 public:
  /// Attaches itself to the simulation.
  explicit Referee(Simulation& simulation);

  void observe(const Simulation& simulation) override;
  [[nodiscard]] std::vector<Verdict> verdicts() const;

 private:
  struct Watch {
    const Expectation* expectation = nullptr;
    std::size_t channel = 0;
    Statistics statistics;
  };

  [[nodiscard]] std::optional<double> value_of(const Watch& watch) const;

  const Simulation& simulation_;
  std::vector<Watch> watches_;
};

}  // namespace berm
