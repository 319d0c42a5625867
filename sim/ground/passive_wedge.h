#pragma once

#include "sim/ground/ground.h"

namespace berm {

/// The level force for each metre of width that drives an upright steel face through the ground,
/// from its foot up: the least of Coulomb's trial wedges, with shear on their flanks. The wedges
/// follow the ground as it lies, so a rib or a heap slides off on its base. Infinite where none
/// can slide. `flanks_per_m` is how many of its two ends have soil beside them, over its width.
double passive_n_m(const Ground& ground, const Vec3& foot_m, const Vec2& ahead,
                   double flanks_per_m);

}  // namespace berm
