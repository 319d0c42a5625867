#pragma once

#include "scenarios/spec/monitor.h"
#include "scenarios/spec/scenario.h"

namespace berm {

/// Watches the hazards of any scenario; and in an exercise measures the work and marks it.
std::unique_ptr<Monitor> make_assessor(const Scenario& scenario, const Fleet& fleet, World& world,
                                       Channels& channels);

}  // namespace berm
