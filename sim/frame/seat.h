#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "sim/frame/shapes.h"

namespace berm {

/// At `eye_m`, with x toward `target_m` and y level. Straight down, north is at the top.
Pose looking_at(const Vec3& eye_m, const Vec3& target_m);

/// A flat face that is turned to the operator.
struct Pane {
  Pose pose = Pose::Identity();  ///< Of its centre, with x away from the operator and z up.
  Vec2 size_m = Vec2::Zero();    ///< Width and height.

  /// `left` and `up` run from -1 to 1.
  [[nodiscard]] Vec3 point_m(double left, double up) const {
    return pose * Vec3(0, left * size_m.x() / 2, up * size_m.y() / 2);
  }
};

/// A mirror's or a camera's view, and where the operator sees it with left and right changed over.
struct RearLens {
  Pose pose = Pose::Identity();  ///< It looks along its x axis, with z up.
  double fov_deg = 50;           ///< Vertical.
  double aspect = 1;             ///< Width over height.
  std::vector<Pane> panes{};
};

/// Where a machine is worked from. All of it is in the frame of one part, whose x axis is ahead.
struct SeatShape {
  std::size_t part = 0;
  Vec3 eye_m = Vec3::Zero();  ///< While the operator works.
  Box cab_m;
  std::vector<RearLens> lenses{};
  std::optional<std::size_t> rear_camera{};  ///< Among the lenses.
};

}  // namespace berm
