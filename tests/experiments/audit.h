#pragma once

#include <unordered_map>

#include "scenarios/simulation/simulation.h"
#include "tests/experiments/experiments.h"

namespace berm {

/// Steps an excavator's run, and watches for anything that nature forbids.
class Audit {
 public:
  explicit Audit(Simulation& run);

  void step(const Levers& levers);
  [[nodiscard]] const Findings& findings() const { return findings_; }

 private:
  void weigh_energy();
  void search_solids();

  Simulation* run_;
  Findings findings_;
  double last_j_;
  double unearned_j_ = 0;
  std::unordered_map<std::uint32_t, int> looks_inside_;  ///< In a row, by the id of a grain.
};

}  // namespace berm
