#pragma once

#include "io/table.h"
#include "sim/frame/sky.h"

namespace berm {

/// One [[planet]] of a world's file.
Planet read_planet(const Table& table);

}  // namespace berm
