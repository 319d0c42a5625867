#pragma once

#include "scenarios/files/scenario.h"
#include "scenarios/gauges/handling.h"
#include "scenarios/gauges/production.h"
#include "scenarios/gauges/spoil.h"
#include "scenarios/gauges/stance.h"

namespace berm {

/// What an assessor measures, as channels for an exercise's rules. All three must outlive it.
class Gauges {
 public:
  Gauges(const Scenario& scenario, const Excavator& machine, World& world)
      : machine_(&machine), world_(&world), spoil_(scenario) {}

  /// After the world's step.
  void follow() {
    production_.follow(*machine_, world_->now());
    handling_.follow(*machine_, world_->now(), world_->events());
    spoil_.follow(world_->ground(), world_->now());
  }

  void add_channels(Channels& channels) const {
    spoil_.add_channels(channels);
    add_stance_channels(*machine_, world_->ground(), channels);
    production_.add_channels(channels);
    handling_.add_channels(channels);
  }

  [[nodiscard]] const std::vector<Cycle>& cycles() const { return production_.cycles(); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(production_, handling_, spoil_);
  }

 private:
  const Excavator* machine_;
  World* world_;
  Production production_;
  Handling handling_;
  Spoil spoil_;
};

}  // namespace berm
