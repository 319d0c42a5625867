#include "sim/frame/seat.h"

#include "sim/core/units.h"

namespace berm {

Pose looking_at(const Vec3& eye_m, const Vec3& target_m) {
  const Vec3 ahead = target_m - eye_m;
  const double level_m = ahead.head<2>().norm();
  const double heading_rad = level_m > 0 ? bearing_rad(ahead.head<2>()) : pi / 2;
  return Eigen::Translation3d(eye_m) * rotation_3d(heading_rad, Vec3::UnitZ()) *
         rotation_3d(-portable::atan2(ahead.z(), level_m), Vec3::UnitY());
}

}  // namespace berm
