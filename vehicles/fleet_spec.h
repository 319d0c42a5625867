#pragma once

#include <optional>

#include "vehicles/excavator/excavator_spec.h"
#include "vehicles/truck/truck_spec.h"

namespace berm {

struct FleetSpec {
  std::optional<ExcavatorSpec> excavator{};
  ExcavatorStart start{};
  std::optional<TruckSpec> truck{};
};

}  // namespace berm
