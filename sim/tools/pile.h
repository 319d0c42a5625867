// How the grains that an edge pushes before it add to its resistance.
#pragma once

#include <span>

#include "sim/grains/grain_set.h"
#include "sim/grains/wall_contact.h"
#include "sim/tools/breakout.h"

namespace berm {

/// The mean pressure of the grains on a wedge that reaches `wedge_m` ahead of a tool's edge.
double surcharge_on_pa(const GrainSet& grains, const Site& site, const ShellShape& shell,
                       const Pose& pose, const Breakout& wedge, double wedge_m);

/// How hard the ground holds back the grains beyond that wedge.
double pile_drag_n(const GrainSet& grains, std::span<const WallContact* const> on_ground,
                   const ShellShape& shell, const Pose& pose, double wedge_m);

}  // namespace berm
