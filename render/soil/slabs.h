#pragma once

#include <array>

#include "render/soil/rocks.h"
#include "render/soil/surroundings.h"

namespace berm {

/// No piece of a slab reaches farther from its grain.
inline constexpr float slab_reach_m = 0.6F;

/// From 0 to 1: how far a soil shears into slabs and smears, as clay does, rather than crumbling.
float plasticity(const Soil& soil);

/// Whether a grain stands for a slab. Slabs are as many to the cubic metre at any size of grain.
bool carries_slab(const Grain& grain, const Site& site);

/// A slab's pieces. On a tool they lie edge to edge across it, as one. They part and tumble as they
/// leave it and fall.
std::array<Rock, 3> slab_pieces(const Grain& grain, const Surroundings& surroundings);

/// One such piece that has come to rest on a slope.
Rock fallen_slab(std::uint64_t key, const Vec3f& ground_normal);

}  // namespace berm
