#pragma once

#include <span>

#include "render/soil/rocks.h"
#include "render/terrain/chunk.h"
#include "sim/frame/scene.h"

namespace berm {

/// The stones and clods that lie half sunk in a chunk of ground. Each belongs to a cell, so it
/// stays put as the ground round it changes. A coarser chunk keeps only the larger ones.
std::vector<Rock> litter(const Chunk& chunk, std::span<const GroundVertex> vertices,
                         const Site& site, Quality quality);

}  // namespace berm
