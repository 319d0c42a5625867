#pragma once

#include <vector>

#include "sim/contact/convex.h"
#include "sim/core/geometry.h"
#include "sim/core/solver_names.h"

namespace berm {

/// A small piece of a part's outer surface, in the part's frame.
struct Scale {
  Vec3 at_m;
  Vec3 normal;
  double area_m2;
};

/// A part's surface, in patches that each face about one way.
using Skin = std::vector<std::vector<Scale>>;

/// The outside of a shell, finely enough that every cell under it has a scale over it.
Skin skin_of(const Shell& shell, double cell_m);
/// The same of a polyhedron, but for the lowest `sole_m` of it.
Skin skin_of(const Convex& shape, double cell_m, double sole_m);

}  // namespace berm
