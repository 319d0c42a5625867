#pragma once

#include "io/table.h"
#include "scenarios/spec/scenario.h"

namespace berm {

/// The machines of a scenario, which must stand on the site, and the scripts of all of them. The
/// site, the design and the cameras must have been read.
void read_fleet(const Table& file, Scenario& scenario);

}  // namespace berm
