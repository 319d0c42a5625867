#pragma once

#include "sim/exchange/grain_mill.h"
#include "sim/ground/ceilings.h"
#include "sim/ground/world_spec.h"

namespace berm {

/// Lets out the soil of one step of a pour. Returns its mass.
Grams run_hopper(const Pour& pour, Step now, Ground& ground, const Ceilings& ceilings,
                 GrainMill& mill);

}  // namespace berm
