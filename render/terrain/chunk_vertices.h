#pragma once

#include "render/core/ground_view.h"
#include "render/terrain/chunk.h"
#include "render/terrain/landscape.h"

namespace berm {

inline constexpr int chunk_vertices_a_side = tile_side + 1;

/// The full grid of a chunk's vertices, row by row. With no landscape the ground is a load in a
/// machine's bed: it ends at its edges, and hides under the floor where there is none of it.
std::vector<GroundVertex> chunk_vertices(const Chunk& chunk, const GroundView& ground,
                                         const Landscape* landscape);

}  // namespace berm
