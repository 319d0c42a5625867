#pragma once

#include <span>

#include "render/terrain/chunk.h"

namespace berm {

/// Joins a chunk's grid of vertices, with large triangles wherever the ground is unworked and
/// within `tolerance_m` of a plane. A skirt hangs up to `skirt_m` from its edges, to close any gap
/// to a neighbour of another level.
GroundMesh chunk_mesh(std::span<const GroundVertex> vertices, float tolerance_m, float skirt_m);

}  // namespace berm
