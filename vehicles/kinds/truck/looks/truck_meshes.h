#pragma once

#include "sim/frame/looks/model.h"
#include "vehicles/kinds/truck/dimensions/truck_shape.h"
#include "vehicles/looks/stickers.h"

namespace berm {

/// The chassis, tipper body and cab.
void add_truck(Model& model, const TruckShape& shape);
std::vector<Sticker> truck_stickers(const TruckShape& shape);
void add_truck_glass(Model& model, const TruckShape& shape);

/// With the origin at the hub, and the same from either side.
void add_wheel(Model& model, const TruckShape& shape);

/// What goes with a wheel but does not turn: its mudguard, and its half of the axle. The origin is
/// at the hub, and the truck's middle lies toward -y.
void add_wheel_mounting(Model& model, const TruckShape& shape);

}  // namespace berm
