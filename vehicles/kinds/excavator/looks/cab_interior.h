#pragma once

#include "sim/frame/looks/model.h"
#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

// What is inside the cab, in the house's frame. An operator is the same size in any machine, so it
// is laid out in metres from the eye.

namespace berm {

/// Seat, consoles and monitor.
void add_cab_interior(Model& model, const HouseShape& house);

/// Each has its origin at its pivot.
void add_joystick(Model& model);
void add_travel_lever(Model& model);

/// `side` is 1 for the left, and -1 for the right.
Vec3 joystick_pivot_m(const HouseShape& house, double side);
Vec3 travel_lever_pivot_m(const HouseShape& house, double side);

/// The middle of a joystick's grip, from its pivot.
inline const Vec3 joystick_grip_m{0.02, 0, 0.17};

}  // namespace berm
