#pragma once

#include "sim/frame/looks/model.h"
#include "sim/frame/props.h"
#include "sim/frame/shapes.h"

namespace berm {

/// A pipe, or one rough stone fitted round a boulder's lobes. The seed varies the stone.
void add_object(Model& model, const ObjectShape& object, std::uint64_t seed);

/// Whole, where it lies: the ground hides whatever has not been uncovered.
void add_service(Model& model, const Service& service);

}  // namespace berm
