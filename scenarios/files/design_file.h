#pragma once

#include "scenarios/files/scenario.h"
#include "scenarios/files/table.h"

namespace berm {

/// [design], over a site that has been read.
Design read_design(const Table& design, Scenario& scenario);

}  // namespace berm
