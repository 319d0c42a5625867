#pragma once

#include "scenarios/files/table.h"
#include "vehicles/engine/engine.h"
#include "vehicles/hydraulics/hydraulics_spec.h"

namespace berm {

/// The [engine] of a machine file.
EngineSpec read_engine(const Table& table);

/// Its [hydraulics], [swing] and [travel], and every function's valve.
HydraulicsSpec read_hydraulics(const Table& file);

}  // namespace berm
