#pragma once

#include "sim/frame/looks/model.h"

// An operator, facing +x.

namespace berm {

/// At a machine's levers, with the origin between the eyes.
void add_seated_person(Model& model);

/// What the same person sees of themselves: the legs, from the same origin.
void add_seated_legs(Model& model);
/// Of the left arm, from between the eyes.
inline const Vec3 seated_elbow_m{0.1, 0.3, -0.47};

}  // namespace berm
