#pragma once

#include "sim/core/geometry.h"

namespace berm {

struct Segment {
  Vec3 from_m;
  Vec3 to_m;

  /// Seen from above, at a height of 0.
  [[nodiscard]] Segment in_plan() const {
    return {at_height(from_m.head<2>(), 0), at_height(to_m.head<2>(), 0)};
  }
  [[nodiscard]] Vec3 nearest_m(const Vec3& point_m) const;
  [[nodiscard]] double distance_m(const Vec3& point_m) const {
    return (nearest_m(point_m) - point_m).norm();
  }
  /// The point of this one that is nearest to another.
  [[nodiscard]] Vec3 nearest_m(const Segment& other) const;
};

}  // namespace berm
