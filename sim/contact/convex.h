#pragma once

#include <memory>
#include <span>
#include <vector>

#include "sim/frame/shapes.h"

class btConvexHullShape;  // NOLINT(readability-identifier-naming): Bullet's.

namespace berm {

/// The convex hull of some corners, grown by a radius. One corner makes a ball, and two a capsule.
class Convex {
 public:
  /// A polyhedron's radius. Those that touch then still have a gap between their hulls, which is
  /// far quicker to measure than an overlap.
  static constexpr double skin_m = 0.005;

  struct Face {
    Eigen::Hyperplane<double, 3> plane;  ///< Its normal points out.
    std::vector<Vec3> corners_m;         ///< Anticlockwise from outside.
  };

  explicit Convex(std::vector<Vec3> corners_m, double radius_m = skin_m);
  /// At the origin, with no radius.
  static const Convex& point();

  [[nodiscard]] const std::vector<Vec3>& corners_m() const { return corners_m_; }
  [[nodiscard]] double radius_m() const { return radius_m_; }
  /// Of the hull; none for a ball or a capsule.
  [[nodiscard]] const std::vector<Face>& faces() const { return faces_; }
  /// With the radius.
  [[nodiscard]] const Eigen::AlignedBox3d& bounds_m() const { return bounds_m_; }
  [[nodiscard]] const btConvexHullShape& hull() const { return *hull_; }

  /// The corners of its faces, and points between them that are at most so far apart.
  [[nodiscard]] std::vector<Vec3> edge_points_m(double spacing_m) const;

 private:
  std::vector<Vec3> corners_m_;
  double radius_m_;
  std::vector<Face> faces_;
  Eigen::AlignedBox3d bounds_m_;
  std::shared_ptr<const btConvexHullShape> hull_;
};

/// The convex hull of a profile in the x-z plane, run from `right_m` to `left_m` along y.
Convex convex_prism(std::span<const Vec2> profile_m, double right_m, double left_m);
Convex convex_box(const Eigen::AlignedBox3d& box_m);
Convex convex_capsule(const Lobe& lobe);

}  // namespace berm
