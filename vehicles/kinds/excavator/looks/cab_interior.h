#pragma once

#include "sim/frame/looks/model.h"
#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

// What is inside the cab, in the house's frame. An operator is the same size in any machine, so it
// is laid out in metres from the eye.

namespace berm {

/// Seat, consoles and monitor.
void add_cab_interior(Model& model, const HouseShape& house);
/// The monitor's bars of engine speed and load, with so many of their lamps lit.
inline constexpr int gauge_lamps = 10;
void add_gauges(Model& model, const HouseShape& house, int speed_lit, int load_lit);

/// Each has its origin at its pivot.
void add_joystick(Model& model);
/// The left hand, or with a `side` of -1 the right, in its joystick's frame.
void add_hand_on_joystick(Model& model, double side);
Vec3 wrist_on_joystick_m(double side);
void add_travel_lever(Model& model);

/// `side` is 1 for the left, and -1 for the right.
Vec3 joystick_pivot_m(const HouseShape& house, double side);
Vec3 travel_lever_pivot_m(const HouseShape& house, double side);

}  // namespace berm
