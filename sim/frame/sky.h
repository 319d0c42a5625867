#pragma once

#include "sim/core/geometry.h"

namespace berm {

/// The sky of a world.
struct Sky {
  Vec3 to_sun = Vec3(0.35, -0.6, 0.72).normalized();
};

}  // namespace berm
