#pragma once

#include <Eigen/Core>
#include <Eigen/Geometry>

#include "sim/core/portable_math.h"

namespace berm {

// Right-handed, Z up, x east, y north, in metres.
using Vec2 = Eigen::Vector2d;
using Vec3 = Eigen::Vector3d;
using Vec3f = Eigen::Vector3f;
using Pose = Eigen::Isometry3d;

/// Where a rigid part is and how it moves, in site axes.
struct Motion {
  Pose pose = Pose::Identity();
  Vec3 velocity_m_s = Vec3::Zero();  ///< Of the pose's origin.
  Vec3 spin_rad_s = Vec3::Zero();

  [[nodiscard]] Vec3 velocity_at(const Vec3& point_m) const {
    return velocity_m_s + spin_rad_s.cross(point_m - pose.translation());
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(pose, velocity_m_s, spin_rad_s);
  }
};

/// A rigid frame's move through one step.
struct Sweep {
  Pose from = Pose::Identity();
  Pose to = Pose::Identity();
};

/// The level unit vector of a heading, which runs anticlockwise from +x.
inline Vec2 heading_vector(double heading_rad) {
  const auto [sine, cosine] = portable::sincos(heading_rad);
  return {cosine, sine};
}

// These two stand in for Eigen's Rotation2D and AngleAxis, which call the C library's sines.

/// Anticlockwise.
inline Eigen::Matrix2d rotation_2d(double angle_rad) {
  const auto [sine, cosine] = portable::sincos(angle_rad);
  return Eigen::Matrix2d{{cosine, -sine}, {sine, cosine}};
}

/// About a unit axis, by the right-hand rule.
inline Eigen::Quaterniond rotation_3d(double angle_rad, const Vec3& axis) {
  const auto [sine, cosine] = portable::sincos(angle_rad / 2);
  return {cosine, sine * axis.x(), sine * axis.y(), sine * axis.z()};
}

/// The heading of a direction.
inline double bearing_rad(const Vec2& direction) {
  return portable::atan2(direction.y(), direction.x());
}

inline Vec3 at_height(const Vec2& point_m, double z_m) { return {point_m.x(), point_m.y(), z_m}; }

}  // namespace berm
