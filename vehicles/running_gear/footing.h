#pragma once

#include <Eigen/LU>
#include <span>

#include "sim/core/portable_math.h"
#include "sim/ground/ground.h"

namespace berm {

/// The pose of a vehicle that lies on the plane which best fits the ground under its feet.
inline Pose stand_on(const Ground& ground, const Vec2& at_m, double heading_rad,
                     std::span<const Vec2> feet_m) {
  const Eigen::Matrix2d turn = rotation_2d(heading_rad);
  Eigen::Matrix3d moments = Eigen::Matrix3d::Zero();
  Vec3 heights = Vec3::Zero();
  for (const Vec2& pad_m : feet_m) {
    const Vec3 term = at_height(turn * pad_m, 1);
    moments += term * term.transpose();
    heights += term * ground.height_at(at_m + turn * pad_m);
  }
  const Vec3 plane = moments.inverse() * heights;
  const Vec2 ahead = heading_vector(heading_rad);
  const Vec3 forward = at_height(ahead, plane.head<2>().dot(ahead)).normalized();
  const Vec3 up = Vec3(-plane.x(), -plane.y(), 1).normalized();
  Pose pose = Pose::Identity();
  pose.linear() << forward, up.cross(forward), up;
  pose.translation() = at_height(at_m, plane.z());
  return pose;
}

// Of a vehicle's pose: pitch is positive nose up, and roll left side up.
inline double heading_rad(const Pose& pose) { return portable::atan2(pose(1, 0), pose(0, 0)); }
inline double pitch_rad(const Pose& pose) {
  return portable::atan2(pose(2, 0), portable::hypot(pose(0, 0), pose(1, 0)));
}
inline double roll_rad(const Pose& pose) { return portable::atan2(pose(2, 1), pose(2, 2)); }
inline double tilt_rad(const Pose& pose) {
  return portable::atan2(portable::hypot(pose(0, 2), pose(1, 2)), pose(2, 2));
}

}  // namespace berm
