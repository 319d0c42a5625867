#pragma once

#include "sim/core/geometry.h"

namespace berm {

/// Where a picture is taken from.
struct Camera {
  static constexpr double near_m = 0.12;
  static constexpr double far_m = 12000;

  Pose pose = Pose::Identity();  ///< It looks along its x axis, with z up.
  double fov_deg = 50;           ///< Vertical.

  static Camera looking(const Vec3& eye_m, const Vec3& target_m, double fov_deg);

  /// To OpenGL's eye space: x right, y up, looking along -z.
  [[nodiscard]] Pose view_from_world() const;
  [[nodiscard]] Eigen::Matrix4d clip_from_view(double aspect) const;

  /// Pixels that one metre spans, one metre ahead.
  [[nodiscard]] double focal_px(int height_px) const;
};

}  // namespace berm
