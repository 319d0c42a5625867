#pragma once

#include "sim/exchange/caving.h"
#include "sim/laboratory/blade_rig.h"
#include "sim/laboratory/plate_rig.h"
#include "sim/laboratory/probing.h"
#include "sim/world/loose_soil.h"
#include "sim/world/world.h"

namespace berm {

/// Kept out of world.h, so that its users need not compile the solver's headers.
struct World::Parts {
  Parts(const WorldSpec& world_spec, Ground& ground)
      : spec(world_spec), loose(spec, ground), slump(spec.site), caving(spec.seed) {}

  const ProbeReading& reading(std::size_t probe, const World& world);

  WorldSpec spec;
  LooseSoil loose;
  Solids solids;
  Contacts contacts;
  Collisions collisions;
  Slump slump;
  Caving caving;
  std::vector<BladeRig> rigs;
  std::vector<PlateRig> plates;
  Grams brought = 0;  ///< Tipped and poured onto the site, less what was dug before the start.
  Grams cut = 0;

  // Within one step.
  std::vector<Surcharge> loads;
  Ceilings ceilings;
  std::vector<GroundContact> on_ground;

  PhaseListener phase_ended = [](std::string_view) {};
  std::shared_ptr<const EventLog> published_events;
  std::vector<ProbeReading> readings;
  std::optional<std::pair<std::uint64_t, Step>> probed_revision;
};

template <class Archive>
void World::serialize(Archive& archive) {
  Parts& parts = *parts_;
  archive(now_, ground_, bodies_, parts.loose, parts.solids, parts.caving, events_, parts.brought,
          parts.cut, colliders_, parts.contacts, parts.collisions, props_);
  for (PlateRig& plate : parts.plates) archive(plate);
  if constexpr (Archive::is_loading::value) {
    parts.published_events.reset();
    parts.probed_revision.reset();
  }
}

}  // namespace berm
