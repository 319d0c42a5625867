#include "training/hazards/obstacles.h"

namespace berm {

void Obstacles::follow(const Machine& machine, const World& world) {
  const Colliders& colliders = world.colliders();
  const Colliders::Filter is_prop = [&](ColliderId other) {
    const ColliderKind kind = colliders[other].kind;
    return kind >= ColliderKind::structure && kind <= ColliderKind::light_prop;
  };
  const double reach_m = machine.model().reach_m;
  clearance_m_ = all_clear_m;
  if (!colliders.clearance(Convex::point(), machine.base().pose, reach_m, is_prop)) return;
  const std::optional<Clearance> least =
      colliders.clearance(machine.model().collider, reach_m, is_prop);
  if (least) clearance_m_ = least->gap_m;
}

void Obstacles::add_channels(Channels& channels) const {
  channels.add("clearance.prop_m", [this] { return clearance_m_; });
}

}  // namespace berm
