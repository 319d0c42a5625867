#pragma once

#include "sim/frame/looks/model.h"

// A person in a hard hat and a bright vest, facing +x.

namespace berm {

/// With the origin between the feet.
void add_standing_person(Model& model);

/// The same in mid stride, after walking so far.
void add_walking_person(Model& model, double walked_m);

/// At a machine's levers, with the origin between the eyes.
void add_seated_person(Model& model);

/// What the same person sees of themselves: the legs, from the same origin; and a forearm, whose
/// fist is at the origin and whose elbow lies along x.
void add_seated_legs(Model& model);
void add_forearm(Model& model);
/// Of the left arm, from between the eyes.
inline const Vec3 seated_elbow_m{0.1, 0.3, -0.47};

}  // namespace berm
