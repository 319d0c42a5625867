#pragma once

#include "scenarios/checks/baseline.h"
#include "scenarios/simulation/simulation.h"

namespace berm {

/// Keeps the Trace of a simulation, from the step after it is made.
class Tracer final : public Observer {
 public:
  Tracer(Simulation& simulation, Step interval)
      : start_(simulation.now()), trace_(simulation.scene().channel_names, interval) {
    simulation.attach(*this);
  }

  void observe(const Simulation& simulation) override {
    if (simulation.now() > start_) trace_.add(simulation.channels());
  }
  [[nodiscard]] const Trace& trace() const { return trace_; }

 private:
  Step start_;
  Trace trace_;
};

}  // namespace berm
