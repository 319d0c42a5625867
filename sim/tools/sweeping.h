#pragma once

#include "sim/ground/cell_map.h"
#include "sim/tools/bearing.h"

namespace berm {

/// Makes the ground give way to a surface that has been forced into it. Loose soil is tamped under
/// it and swept ahead of it; bank is dented a little and never dug. Notes the cells that it covers.
void sweep_ground(Ground& ground, const Skin& skin, const Motion& motion, Ceilings& ceilings);

}  // namespace berm
