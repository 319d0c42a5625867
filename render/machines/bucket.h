#pragma once

#include "render/solids/model.h"
#include "sim/frame/machines.h"

namespace berm {

/// A bucket's or a blade's plate, sides, lip and teeth. Its inner faces are where the soil feels
/// them.
void add_tool(Model& model, const ToolShape& tool);

/// The tool with its wear strips, and the brackets that it hangs from.
void add_bucket(Model& model, const ExcavatorShape& shape);

}  // namespace berm
