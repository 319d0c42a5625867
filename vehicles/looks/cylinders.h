#pragma once

#include "sim/frame/looks/model.h"
#include "vehicles/hydraulics/cylinder_shape.h"

namespace berm {

/// Each has its origin at its pin, and x toward the rod's end.
void add_barrel(Model& model, const CylinderShape& cylinder, const Paint& paint);
void add_piston_rod(Model& model, const CylinderShape& cylinder, const Paint& paint);

}  // namespace berm
