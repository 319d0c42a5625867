#pragma once

#include "training/hazards/obstacles.h"
#include "training/hazards/people.h"
#include "training/hazards/utilities.h"

namespace berm {

/// What the seat's machine must keep clear of.
/// The fleet must have a seat, and all three must outlive this.
class Hazards {
 public:
  Hazards(const Scenario& scenario, const Fleet& fleet, World& world)
      : fleet_(&fleet), world_(&world), utilities_(scenario) {}

  void send_worker() { people_.send_worker(*fleet_, *world_); }

  /// At the start, and after each step of the world.
  void follow() {
    utilities_.follow(*fleet_, *world_);
    obstacles_.follow(*fleet_->seat(), *world_);
    people_.follow(*fleet_, *world_);
  }

  void add_channels(Channels& channels) const {
    utilities_.add_channels(channels);
    obstacles_.add_channels(channels);
    people_.add_channels(channels);
  }

  [[nodiscard]] const People& people() const { return people_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(utilities_, people_);
  }

 private:
  const Fleet* fleet_;
  World* world_;
  Utilities utilities_;
  Obstacles obstacles_;
  People people_;
};

}  // namespace berm
