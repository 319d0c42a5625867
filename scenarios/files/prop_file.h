#pragma once

#include "io/table.h"
#include "sim/frame/props.h"

namespace berm {

/// Each [[prop]] of a scenario.
std::vector<Prop> read_props(const Table& scenario);

}  // namespace berm
