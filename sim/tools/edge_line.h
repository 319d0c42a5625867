#pragma once

#include "sim/core/portable_math.h"
#include "sim/frame/shapes.h"

namespace berm {

/// Where a tool's cutting edge is on the site.
struct EdgeLine {
  Vec3 middle_m;
  Vec3 axis;   ///< Along the edge.
  Vec3 teeth;  ///< The way that the first plate points.
  Vec2 ahead;  ///< The level direction in which it cuts.
  double half_width_m;

  EdgeLine(const ShellShape& shell, const Pose& pose)
      : middle_m(pose * in_plane(shell.profile_m[0])),
        axis(pose.linear().col(1)),
        teeth((middle_m - pose * in_plane(shell.profile_m[1])).normalized()),
        ahead(Vec2(-axis.y(), axis.x()).normalized()),
        half_width_m(shell.width_m / 2) {}

  /// An edge that stands on end, as on a machine that has rolled over, cuts nothing.
  [[nodiscard]] bool can_cut() const { return std::abs(axis.z()) < 0.9; }
  /// Of the first plate, from the horizontal.
  [[nodiscard]] double rake_rad() const {
    return portable::atan2(-teeth.z(), teeth.head<2>().dot(ahead));
  }
  [[nodiscard]] Vec3 point_m(double across_m) const { return middle_m + across_m * axis; }
  [[nodiscard]] double ahead_m(const Vec2& point_m) const {
    return ahead.dot(point_m - middle_m.head<2>());
  }
  /// Along the edge, to the point of it that lies behind a point in plan.
  [[nodiscard]] double across_m(const Vec2& point_m) const {
    return axis.head<2>().dot(point_m - middle_m.head<2>()) / axis.head<2>().squaredNorm();
  }
  /// A unit vector in the upright plane of cutting, at an angle above the horizontal.
  [[nodiscard]] Vec3 rising(double angle_rad) const {
    return at_height(ahead * portable::cos(angle_rad), portable::sin(angle_rad));
  }
};

}  // namespace berm
