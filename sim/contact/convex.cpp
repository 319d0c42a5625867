#include "sim/contact/convex.h"

#include <BulletCollision/CollisionShapes/btConvexHullShape.h>

#include <algorithm>
#include <array>

#include "sim/bodies/bullet.h"

namespace berm {
namespace {

using Plane = Eigen::Hyperplane<double, 3>;

constexpr double flush_m = 1e-7;

/// The outline of the corners that lie in a plane, by gift wrapping.
std::vector<Vec3> outline_in(const Plane& plane, std::vector<Vec3> corners_m) {
  std::erase_if(corners_m, [&](const Vec3& at_m) { return plane.absDistance(at_m) > flush_m; });
  // The farthest from any one of them is on the outline.
  std::vector<Vec3> outline_m{std::ranges::max(
      corners_m, {}, [&](const Vec3& at_m) { return (at_m - corners_m.front()).squaredNorm(); })};
  while (outline_m.size() < corners_m.size()) {
    Vec3 next_m = outline_m.back();
    for (const Vec3& at_m : corners_m) {
      const Vec3 best_m = next_m - outline_m.back();
      const Vec3 tried_m = at_m - outline_m.back();
      const double left_m = best_m.normalized().cross(tried_m).dot(plane.normal());
      if (left_m < -flush_m || (left_m < flush_m && tried_m.norm() > best_m.norm())) next_m = at_m;
    }
    if (next_m == outline_m.front()) break;
    outline_m.push_back(next_m);
  }
  return outline_m;
}

// Bullet's own hull rounds the corners to a grid, which breaks a flat face into several.
std::vector<Convex::Face> faces_of(const std::vector<Vec3>& corners_m) {
  constexpr double least_area_m2 = 1e-8;
  std::vector<Convex::Face> faces;
  const auto try_plane = [&](const Plane& plane) {
    const auto outside = [&](const Vec3& at_m) { return plane.signedDistance(at_m) > flush_m; };
    const auto same = [&](const Convex::Face& face) {
      return face.plane.normal().isApprox(plane.normal(), 1e-6);
    };
    if (std::ranges::any_of(corners_m, outside) || std::ranges::any_of(faces, same)) return;
    faces.push_back({plane, outline_in(plane, corners_m)});
  };
  for (auto a = corners_m.begin(); a != corners_m.end(); ++a) {
    for (auto b = corners_m.begin(); b != a; ++b) {
      for (auto c = corners_m.begin(); c != b; ++c) {
        const Vec3 area_m2 = (*b - *a).cross(*c - *a);
        if (area_m2.norm() < least_area_m2) continue;
        try_plane({area_m2.normalized(), *a});
        try_plane({-area_m2.normalized(), *a});
      }
    }
  }
  return faces;
}

}  // namespace

Convex::Convex(std::vector<Vec3> corners_m, double radius_m)
    : corners_m_(std::move(corners_m)), radius_m_(radius_m), faces_(faces_of(corners_m_)) {
  auto hull = std::make_shared<btConvexHullShape>();
  for (const Vec3& corner_m : corners_m_) {
    hull->addPoint(to_bullet(corner_m), /*recalculateLocalAabb=*/false);
    bounds_m_.extend(Vec3(corner_m.array() - radius_m)).extend(Vec3(corner_m.array() + radius_m));
  }
  hull_ = std::move(hull);
}

const Convex& Convex::point() {
  static const Convex origin({Vec3::Zero()}, 0);
  return origin;
}

std::vector<Vec3> Convex::edge_points_m(double spacing_m) const {
  std::vector<Vec3> points_m;
  for (const Face& face : faces_) {
    Vec3 from_m = face.corners_m.back();
    for (const Vec3& to_m : face.corners_m) {
      if (std::ranges::find(points_m, to_m) == points_m.end()) points_m.push_back(to_m);
      // Two faces share each edge, and run along it in opposite ways.
      if (std::ranges::lexicographical_compare(from_m, to_m)) {
        const int count = static_cast<int>(std::ceil((to_m - from_m).norm() / spacing_m));
        for (int i = 1; i < count; ++i) points_m.emplace_back(from_m + (to_m - from_m) * i / count);
      }
      from_m = to_m;
    }
  }
  return points_m;
}

Convex convex_prism(std::span<const Vec2> profile_m, double right_m, double left_m) {
  std::vector<Vec3> corners_m;
  for (const Vec2& point_m : profile_m) {
    for (const double y_m : {right_m, left_m}) corners_m.push_back(in_plane(point_m, y_m));
  }
  return Convex(std::move(corners_m));
}

Convex convex_box(const Eigen::AlignedBox3d& box_m) {
  const Vec3& low = box_m.min();
  const Vec3& high = box_m.max();
  const std::array<Vec2, 4> profile_m{
      {{low.x(), low.z()}, {high.x(), low.z()}, {high.x(), high.z()}, {low.x(), high.z()}}};
  return convex_prism(profile_m, low.y(), high.y());
}

Convex convex_capsule(const Lobe& lobe) {
  if (lobe.from_m == lobe.to_m) return Convex({lobe.from_m}, lobe.radius_m);
  return Convex({lobe.from_m, lobe.to_m}, lobe.radius_m);
}

}  // namespace berm
