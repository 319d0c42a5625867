#pragma once

#include "io/table.h"
#include "scenarios/spec/scenario.h"

namespace berm {

/// Each [[service]], placed by the scenario's seed, and its paint marks among the props.
void read_services(const Table& file, Scenario& scenario);

}  // namespace berm
