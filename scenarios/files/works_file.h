#pragma once

#include "scenarios/files/soil_file.h"
#include "sim/ground/world_spec.h"

namespace berm {

/// What is set out on a site that has been read: [[pit]], [[heap]], [[column]] and the rest.
void read_works(const Table& scenario, SoilBook& soils, WorldSpec& world);

}  // namespace berm
