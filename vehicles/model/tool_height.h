#pragma once

#include <algorithm>
#include <limits>

#include "sim/frame/shapes.h"
#include "sim/ground/ground.h"

namespace berm {

/// The least height of a bucket's plates above the ground. `on_site` places a point of its profile,
/// at a distance to the left of its middle.
template <class OnSite>
double height_above_ground_m(const ShellShape& shell, const Ground& ground, OnSite on_site) {
  double gap_m = std::numeric_limits<double>::infinity();
  for (const Vec2& on_bucket_m : shell.profile_m) {
    for (const double across : {-0.5, 0.0, 0.5}) {
      const Vec3 point_m = on_site(on_bucket_m, across * shell.width_m);
      gap_m = std::min(gap_m, point_m.z() - ground.height_at(point_m.head<2>()));
    }
  }
  return gap_m;
}

}  // namespace berm
