#pragma once

#include <optional>
#include <string>

#include "sim/frame/machines.h"
#include "vehicles/controls/controls.h"
#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"
#include "vehicles/kinds/excavator/linkage/functions.h"

// How each cylinder of the arm works its joint. Points are in the frame of the part that carries
// the joint: house, boom or stick.

namespace berm {

inline Vec2 turned(const Vec2& point_m, double angle_rad) {
  return rotation_2d(angle_rad) * point_m;
}

const CylinderShape& cylinder_of(const ExcavatorShape& shape, Function joint);

/// The pin that a joint turns on.
Vec2 pivot_of(const ExcavatorShape& shape, Function joint);

/// Where the rod ends at an angle; nothing if the bucket's links cannot meet there.
std::optional<Vec2> rod_end(const ExcavatorShape& shape, Function joint, double angle_rad);

/// The angle at a length from pin to pin; nothing if the linkage cannot close there.
std::optional<double> joint_angle(const ExcavatorShape& shape, Function joint, double length_m);

/// Why a cylinder cannot work its joint through the whole of its stroke, if it cannot.
std::optional<std::string> linkage_fault(const ExcavatorShape& shape, Function joint);

}  // namespace berm
