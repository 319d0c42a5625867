#pragma once

#include "sim/core/geometry.h"

namespace berm {

/// A short stretch of a face that is close to failing.
struct Crack {
  /// A face with a factor of safety under this has cracks.
  static constexpr float opens_below = 1.3F;

  /// The middle of the line where the slip meets the surface, behind the crest. In plan that line
  /// is square to the way from here to the toe.
  Vec3f at_m = Vec3f::Zero();
  Vec3f toe_m = Vec3f::Zero();
  float length_m = 0;
  float safety_factor = 1;
};

}  // namespace berm
