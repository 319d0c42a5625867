#pragma once

#include "sim/frame/looks/model.h"
#include "sim/frame/shapes.h"

namespace berm {

/// The profile without its teeth.
Outline plate_line(const ToolShape& tool);

/// A bucket's or a blade's plate, sides, lip and teeth. Its inner faces are where the soil feels
/// them.
void add_tool(Model& model, const ToolShape& tool);

}  // namespace berm
