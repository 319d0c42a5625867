#pragma once

#include <vector>

#include "sim/core/geometry.h"

// Geometry to judge the solver by. It shares no code with sim/contact, and works by separating
// axes.

namespace berm {

/// A convex hull grown by a radius.
struct Hull {
  std::vector<Vec3> corners_m;
  std::vector<std::pair<int, int>> edges;
  std::vector<Vec3> normals;
  double radius_m = 0;

  /// Between two flat, convex rings of as many corners.
  static Hull loft(const std::vector<Vec3>& first_m, const std::vector<Vec3>& second_m);
  /// A convex outline, run along an axis. Its coordinates are the other two, in order.
  static Hull prism(const std::vector<Vec2>& outline_m, int axis, double from_m, double to_m);
  static Hull box(const Vec3& low_m, const Vec3& high_m);
  static Hull rod(const Vec3& from_m, const Vec3& to_m, double radius_m);

  [[nodiscard]] Hull placed(const Pose& pose) const;
  [[nodiscard]] Eigen::AlignedBox3d bounds_m() const;
};

/// Points of a circle from one angle to another, about 15 degrees apart.
std::vector<Vec2> arc_m(const Vec2& centre_m, double radius_m, double from_deg, double to_deg);
std::vector<Vec2> circle_m(const Vec2& centre_m, double radius_m);

/// The least distance that would part two hulls, or `at_least_m` if that is more.
double overlap_m(const Hull& first, const Hull& second, double at_least_m);

}  // namespace berm
