#pragma once

#include <cstddef>

#include "scenarios/recording/packing.h"
#include "sim/frame/surface.h"

namespace berm {

/// How many columns the changes to a surface take.
extern const std::size_t ground_columns;

/// Codes the cells that differ between two states of a surface, with heights to an eighth of a
/// millimetre.
void put_ground_changes(ColumnWriter& out, const Surface& before, const Surface& after);

/// Tiles that do not change keep their address.
void get_ground_changes(ColumnReader& in, Surface& surface, const Grid& grid, int soils);

}  // namespace berm
