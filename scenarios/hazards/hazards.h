#pragma once

#include "scenarios/hazards/obstacles.h"
#include "scenarios/hazards/people.h"
#include "scenarios/hazards/utilities.h"

namespace berm {

/// What an excavator must keep clear of. None of it pushes back: contact is only logged.
/// The fleet must have an excavator, and all three must outlive this.
class Hazards {
 public:
  Hazards(const Scenario& scenario, const Fleet& fleet, World& world)
      : fleet_(&fleet),
        world_(&world),
        utilities_(scenario),
        obstacles_(scenario),
        people_(scenario) {}

  void send_worker() { people_.send_worker(*fleet_, *world_); }

  /// At the start, and after each step of the world.
  void follow() {
    utilities_.follow(*fleet_->excavator(), *world_);
    obstacles_.follow(*fleet_->excavator(), *world_);
    people_.follow(*fleet_, *world_);
  }

  void add_channels(Channels& channels) const {
    utilities_.add_channels(channels);
    obstacles_.add_channels(channels);
    people_.add_channels(channels);
  }

  [[nodiscard]] const People& people() const { return people_; }
  void describe(Frame& frame) const { people_.describe(*world_, frame); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(utilities_, obstacles_, people_);
  }

 private:
  const Fleet* fleet_;
  World* world_;
  Utilities utilities_;
  Obstacles obstacles_;
  People people_;
};

}  // namespace berm
