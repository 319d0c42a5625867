#pragma once

#include "render/solids/model.h"

// A person in a hard hat and a bright vest, facing +x.

namespace berm {

/// With the origin between the feet.
void add_standing_person(Model& model);

/// The same in mid stride, after walking so far.
void add_walking_person(Model& model, double walked_m);

/// At a machine's levers, with the origin between the eyes.
void add_seated_person(Model& model);

}  // namespace berm
