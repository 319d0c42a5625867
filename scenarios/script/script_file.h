#pragma once

#include "scenarios/spec/clumsiness.h"
#include "scenarios/spec/operator.h"

namespace berm {

/// The `script` of a scenario or of one of its crew; empty if it has none.
Script read_script(const Table& scenario, const Setting& setting);

/// [operator].
Clumsiness read_clumsiness(const Table& table);

}  // namespace berm
