#pragma once

#include "sim/frame/looks/model.h"
#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

// The cab's shell, in the house's frame.

namespace berm {

inline constexpr double cab_floor_m = 0.07;  ///< Its thickness.

/// Its panels, pillars and roof, and the machine's mirrors.
void add_cab(Model& model, const ExcavatorShape& shape);

}  // namespace berm
