#pragma once

#include "io/table.h"
#include "sim/core/soil.h"
#include "vehicles/model/data_sheet.h"

namespace berm {

/// Of a machine file, with the bucket named, or else its usual one.
DataSheet measure_excavator(const Table& file, const std::string& tool, const Soil& travel_soil);

}  // namespace berm
