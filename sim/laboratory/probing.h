#pragma once

#include "sim/grains/grain_set.h"
#include "sim/ground/ground.h"
#include "sim/ground/world_spec.h"

namespace berm {

/// What a probe finds. Grains count as the loose ground that they would settle into.
struct ProbeReading {
  double z_m = 0;  ///< At its centre.
  /// Of the flank of a heap or hole centred on it; else of the ground there.
  double slope_deg = 0;
  double volume_m3 = 0;  ///< Above the surveyed surface, less what is below it.
  double runout_m = 0;   ///< The radius that holds 99.9% of the loose soil's mass.
};

ProbeReading read_probe(const Probe& probe, const Ground& ground, const GrainSet& grains);

}  // namespace berm
