#pragma once

#include "sim/frame/looks/model.h"
#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

namespace berm {

/// The tool with its wear strips, and the brackets that it hangs from.
void add_bucket(Model& model, const ExcavatorShape& shape);
/// Its welds and wear plates, which only a detailed model has.
void add_bucket_seams(Model& model, const ExcavatorShape& shape);

}  // namespace berm
