#include "vehicles/kinds/descriptions.h"

#include "sim/core/input_error.h"
#include "vehicles/kinds/excavator/excavator_description.h"
#include "vehicles/kinds/truck/truck_description.h"

namespace berm {

MachineShape describe_machine(const std::string& kind, const Dimensions& dimensions) {
  if (kind == "excavator") return describe_excavator(excavator_shape(dimensions));
  if (kind == "truck") return describe_truck(truck_shape(dimensions));
  throw InputError("a machine is of a kind that this release does not know: " + kind);
}

}  // namespace berm
