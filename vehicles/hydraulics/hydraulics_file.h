#pragma once

#include "io/table.h"
#include "vehicles/hydraulics/hydraulics_spec.h"

namespace berm {

/// [hydraulics].
HydraulicsSpec read_hydraulics(const Table& table);
/// The `valve` of a part's table.
ValveSpec read_valve(const Table& part, int pumps);
MotorSpec read_motor(const Table& table);

}  // namespace berm
