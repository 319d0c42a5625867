// What it takes to move a buried thing: the lesser of lifting a block of soil out to the surface,
// and making the soil flow round it.
#pragma once

#include "sim/ground/strength.h"

namespace berm {

/// The part of an object that meets soil when it moves one way, seen from that way.
struct BuriedFace {
  double area_m2 = 0;
  double depth_m = 0;      ///< Its mean.
  double thickness_m = 0;  ///< Of the whole object: a pipe's or a boulder's diameter.
};

/// Down, or any way at a great depth: the bearing capacity.
double bearing_n(const BuriedFace& face, const Strength& soil, double gravity_m_s2);

/// Sideways: the passive wedge before a smooth wall as deep as its foot.
double passive_n(const BuriedFace& face, const Strength& soil, double gravity_m_s2);

/// Up: a block that widens at the angle of friction (Murray and Geddes) from the object's outline,
/// which is `perimeter_m` long and `outline_depth_m` down. The object's own weight is not in it.
double uplift_n(const BuriedFace& face, double perimeter_m, double outline_depth_m,
                const Strength& soil, double gravity_m_s2);

/// The force at which a long pipe gives in three hinges, in soil that holds so much of each metre.
double collapse_n(double plastic_moment_n_m, double held_n_m);

}  // namespace berm
