#pragma once

#include "vehicles/model/machine.h"
#include "vehicles/rigging/sling.h"

namespace berm {

/// What hangs from a machine's hook, or null.
inline const Object* slung_load(const Machine& machine, const World& world) {
  const Sling* sling = machine.model().sling;
  return sling != nullptr && sling->load() ? &world.objects()[*sling->load()] : nullptr;
}

}  // namespace berm
