#pragma once

#include <limits>

#include "sim/core/geometry.h"

namespace berm {

/// A point that presses on something, or may within the step.
struct Touch {
  Vec3 point_m = Vec3::Zero();
  Vec3 normal = Vec3::UnitZ();  ///< The way that it is pushed.
  double depth_m = 0;           ///< Negative while there is still a gap.
  double most_n = std::numeric_limits<double>::infinity();
};

}  // namespace berm
