#include "vehicles/kinds/excavator/excavator_spec.h"

#include <algorithm>

#include "sim/core/units.h"

namespace berm {

double heaped_capacity_m3(const ToolShape& bucket) {
  const std::vector<Vec2>& profile_m = bucket.shell.profile_m;
  const Vec2 lip_m =
      profile_m[0] + bucket.tooth_length_m * (profile_m[1] - profile_m[0]).normalized();
  // The profile is the middle of the plate, and the standard measures inside it.
  const double plate_m = bucket.shell.plate_m;
  double section_m2 = 0;
  Vec2 from_m = Vec2::Zero();
  for (std::size_t i = 1; i < profile_m.size(); ++i) {
    const Vec2 to_m = profile_m[i] - lip_m;
    section_m2 +=
        (from_m.x() * to_m.y() - from_m.y() * to_m.x() - (to_m - from_m).norm() * plate_m) / 2;
    from_m = to_m;
  }
  const double opening_m = from_m.norm();
  const double width_m = bucket.shell.width_m - plate_m;
  const auto [short_m, long_m] = std::minmax(opening_m, width_m);
  return section_m2 * width_m + square(short_m) * (long_m / 4 - short_m / 12);
}

}  // namespace berm
