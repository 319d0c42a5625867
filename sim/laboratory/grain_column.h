#pragma once

#include "sim/exchange/grain_mill.h"
#include "sim/ground/world_spec.h"

namespace berm {

/// Fills a cylinder on the ground with a random packing of grains at rest. Returns their mass.
Grams stand_column(const GrainColumn& column, const Ground& ground, GrainMill& mill,
                   GrainSet& grains, int threads);

}  // namespace berm
