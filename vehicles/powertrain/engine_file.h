#pragma once

#include "io/table.h"
#include "vehicles/powertrain/engine.h"

namespace berm {

/// [engine].
EngineSpec read_engine(const Table& table);

}  // namespace berm
