#pragma once

#include "io/table.h"
#include "sim/frame/grid.h"
#include "vehicles/model/machine_setup.h"

namespace berm {

/// A truck has no file: its entry gives its dimensions too.
MachineSetup read_truck(const Table& file, const Table& entry, const Grid& site);

}  // namespace berm
