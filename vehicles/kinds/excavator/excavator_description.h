#pragma once

#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

namespace berm {

/// Without a name.
MachineShape describe_excavator(const ExcavatorShape& shape);

}  // namespace berm
