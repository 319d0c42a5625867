#pragma once

#include "sim/core/solver_names.h"
#include "sim/ground/ceilings.h"
#include "sim/tools/bearing.h"

namespace berm {

/// Notes the cells that a skin covers.
void mark_ceilings(const Grid& grid, const Skin& skin, const Pose& pose, Ceilings& ceilings);

/// Makes the ground give way where a skin has been forced into it. Under the skin it is packed, and
/// then squeezed out; before it, it is heaped up ahead; and what stands above its top falls on it.
void sweep_ground(Ground& ground, const Bearing& bearing, const Motion& motion,
                  const Ceilings& ceilings, GrainMill& mill);

}  // namespace berm
