#pragma once

#include "sim/frame/looks/model.h"
#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

// The boom, the stick and what moves them, each in its own frame.

namespace berm {

void add_boom(Model& model, const ExcavatorShape& shape);
void add_stick(Model& model, const ExcavatorShape& shape);

/// With its origin at its base pin.
void add_barrel(Model& model, const CylinderShape& cylinder, const Paint& paint);
/// With its origin at the rod's pin.
void add_piston_rod(Model& model, const CylinderShape& cylinder, const Paint& paint);

void add_idler(Model& model, const ExcavatorShape& shape);
void add_bucket_link(Model& model, const ExcavatorShape& shape);

/// The hoses that cross from one part to the next, in the house's frame.
void add_hoses(Model& model, const ExcavatorShape& shape, const MachinePose& pose);

}  // namespace berm
