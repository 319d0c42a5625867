#pragma once

#include "scenarios/files/table.h"
#include "sim/frame/grid.h"
#include "vehicles/fleet_spec.h"

namespace berm {

inline constexpr const char* default_machine = "excavator-22t";

/// The [machine] and [truck] of a scenario, which must stand on the site.
FleetSpec read_fleet(const Table& scenario, const Grid& site);

}  // namespace berm
