#include "vehicles/fleet.h"

#include "sim/frame/frame.h"

namespace berm {

Fleet::Fleet(const FleetSpec& spec, World& world) : world_(&world) {
  if (spec.excavator) excavator_.emplace(*spec.excavator, spec.start, world);
  if (spec.truck) truck_.emplace(*spec.truck, world);
  watch_for_collisions();
}

void Fleet::watch_for_collisions() {
  using Knock = Collisions::Knock;
  const auto watch_truck = [&](const Solid& solid) {
    if (!truck_) return;
    for (const Solid& other : truck_->solids()) collisions_.watch(solid, other);
  };
  if (truck_) {
    collisions_.watch_ground(truck_->cab(), Knock::harmless);
    collisions_.watch_ground(truck_->chassis(), Knock::harmless);
    collisions_.watch_objects(truck_->cab(), Knock::logged, *world_);
  }
  if (!excavator_) return;
  const ExcavatorSolids& solids = excavator_->solids();
  watch_truck(solids.bucket);
  for (const Solid& solid : solids.arm) {
    watch_truck(solid);
    collisions_.watch_ground(solid, Knock::harmless);
  }
  for (const Solid& solid : solids.body) {
    watch_truck(solid);
    collisions_.watch(solids.bucket, solid);
    const bool slews = solid.link.index != excavator_->links().undercarriage.index;
    collisions_.watch_ground(solid, slews ? Knock::logged : Knock::harmless);
    if (slews) collisions_.watch_objects(solid, Knock::logged, *world_);
  }
  for (const Solid& chain : solids.chains) {
    collisions_.watch_objects(chain, Knock::harmless, *world_);
    collisions_.watch_boundary(chain);
  }
}

void Fleet::inject(const Fault& fault) {
  if (excavator_) excavator_->inject(fault);
}

void Fleet::drive(const Controls& controls) {
  if (excavator_) excavator_->drive(controls);
  if (truck_) truck_->drive(controls.horn);
  collisions_.restrain(*world_);
}

void Fleet::follow() {
  if (excavator_) excavator_->follow();
  collisions_.follow(*world_);
}

void Fleet::add_channels(Channels& channels) const {
  if (excavator_) excavator_->add_channels(channels);
  if (truck_) truck_->add_channels(channels);
}

void Fleet::describe(Scene& scene) const {
  if (excavator_) scene.excavator = excavator_->spec().shape;
  if (truck_) scene.truck = truck_->shape();
}

void Fleet::describe(Frame& frame) const {
  if (excavator_) frame.excavator = excavator_->pose();
  if (truck_) frame.truck = truck_->pose();
}

}  // namespace berm
