#include "vehicles/excavator/excavator_spec.h"

#include <algorithm>

#include "sim/core/units.h"

namespace berm {

double heaped_capacity_m3(const ToolShape& bucket) {
  const std::vector<Vec2>& profile_m = bucket.shell.profile_m;
  const Vec2 lip_m =
      profile_m[0] + bucket.tooth_length_m * (profile_m[1] - profile_m[0]).normalized();
  double section_m2 = 0;
  for (std::size_t i = 1; i + 1 < profile_m.size(); ++i) {
    const Vec2 from_m = profile_m[i] - lip_m;
    const Vec2 to_m = profile_m[i + 1] - lip_m;
    section_m2 += (from_m.x() * to_m.y() - from_m.y() * to_m.x()) / 2;
  }
  const double opening_m = (profile_m.back() - lip_m).norm();
  const auto [short_m, long_m] = std::minmax(opening_m, bucket.shell.width_m);
  return section_m2 * bucket.shell.width_m + square(short_m) * (long_m / 4 - short_m / 12);
}

}  // namespace berm
