#include "sim/core/segment.h"

#include <algorithm>

namespace berm {

Vec3 Segment::nearest_m(const Vec3& point_m) const {
  const Vec3 run_m = to_m - from_m;
  if (run_m.squaredNorm() == 0) return from_m;
  return from_m + std::clamp((point_m - from_m).dot(run_m) / run_m.squaredNorm(), 0.0, 1.0) * run_m;
}

Vec3 Segment::nearest_m(const Segment& other) const {
  // Where the two lines pass closest, brought onto each segment in turn.
  const Vec3 run_m = to_m - from_m;
  const Vec3 other_run_m = other.to_m - other.from_m;
  const Vec3 square_to_both = run_m.cross(other_run_m);
  const double skew = square_to_both.squaredNorm();
  const double share =
      skew > 0 ? (other.from_m - from_m).cross(other_run_m).dot(square_to_both) / skew : 0;
  return nearest_m(other.nearest_m(Vec3(from_m + std::clamp(share, 0.0, 1.0) * run_m)));
}

}  // namespace berm
