#include "render/cameras/camera.h"

#include "sim/core/units.h"
#include "sim/frame/seat.h"

namespace berm {

Camera Camera::looking(const Vec3& eye_m, const Vec3& target_m, double fov_deg) {
  return {looking_at(eye_m, target_m), fov_deg};
}

Pose Camera::view_from_world() const {
  Pose view_from_camera = Pose::Identity();
  view_from_camera.linear() << 0, -1, 0, 0, 0, 1, -1, 0, 0;
  return view_from_camera * pose.inverse();
}

Eigen::Matrix4d Camera::clip_from_view(double aspect) const {
  const double focal = focal_px(2);
  Eigen::Matrix4d clip = Eigen::Matrix4d::Zero();
  clip(0, 0) = focal / aspect;
  clip(1, 1) = focal;
  clip(2, 2) = (far_m + near_m) / (near_m - far_m);
  clip(2, 3) = 2 * far_m * near_m / (near_m - far_m);
  clip(3, 2) = -1;
  return clip;
}

double Camera::focal_px(int height_px) const {
  return height_px / (2 * std::tan(radians(fov_deg) / 2));
}

}  // namespace berm
