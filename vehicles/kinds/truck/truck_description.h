#pragma once

#include "vehicles/kinds/truck/dimensions/truck_shape.h"

namespace berm {

/// Without a name.
MachineShape describe_truck(const TruckShape& shape);

}  // namespace berm
