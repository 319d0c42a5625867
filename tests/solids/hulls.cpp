#include "tests/solids/hulls.h"

#include <algorithm>
#include <limits>

#include "sim/core/units.h"

namespace berm {

Hull Hull::loft(const std::vector<Vec3>& first_m, const std::vector<Vec3>& second_m) {
  Hull hull{first_m, {}, {(first_m[1] - first_m[0]).cross(first_m[2] - first_m[1])}};
  hull.corners_m.insert(hull.corners_m.end(), second_m.begin(), second_m.end());
  const int count = static_cast<int>(first_m.size());
  for (int i = 0; i < count; ++i) {
    const int next = (i + 1) % count;
    hull.edges.insert(hull.edges.end(), {{i, next}, {count + i, count + next}, {i, count + i}});
    hull.normals.emplace_back((first_m[next] - first_m[i]).cross(second_m[i] - first_m[i]));
  }
  return hull;
}

Hull Hull::prism(const std::vector<Vec2>& outline_m, int axis, double from_m, double to_m) {
  const auto ring_m = [&](double along_m) {
    std::vector<Vec3> points_m;
    for (const Vec2& point_m : outline_m) {
      Vec3& corner_m = points_m.emplace_back(Vec3::Constant(along_m));
      corner_m[axis == 0 ? 1 : 0] = point_m.x();
      corner_m[axis == 2 ? 1 : 2] = point_m.y();
    }
    return points_m;
  };
  return loft(ring_m(from_m), ring_m(to_m));
}

Hull Hull::box(const Vec3& low_m, const Vec3& high_m) {
  return prism(
      {low_m.head<2>(), {high_m.x(), low_m.y()}, high_m.head<2>(), {low_m.x(), high_m.y()}}, 2,
      low_m.z(), high_m.z());
}

Hull Hull::rod(const Vec3& from_m, const Vec3& to_m, double radius_m) {
  return {{from_m, to_m}, {{0, 1}}, {}, radius_m};
}

Hull Hull::placed(const Pose& pose) const {
  Hull moved = *this;
  for (Vec3& corner_m : moved.corners_m) corner_m = pose * corner_m;
  for (Vec3& normal : moved.normals) normal = pose.linear() * normal;
  return moved;
}

Eigen::AlignedBox3d Hull::bounds_m() const {
  Eigen::AlignedBox3d box_m;
  for (const Vec3& corner_m : corners_m) box_m.extend(corner_m);
  return {box_m.min().array() - radius_m, box_m.max().array() + radius_m};
}

std::vector<Vec2> arc_m(const Vec2& centre_m, double radius_m, double from_deg, double to_deg) {
  const int count = static_cast<int>(std::ceil((to_deg - from_deg) / 15));
  std::vector<Vec2> points_m;
  for (int i = 0; i <= count; ++i) {
    const double angle_rad = radians(std::lerp(from_deg, to_deg, 1.0 * i / count));
    points_m.emplace_back(centre_m + radius_m * heading_vector(angle_rad));
  }
  return points_m;
}

std::vector<Vec2> circle_m(const Vec2& centre_m, double radius_m) {
  return arc_m(centre_m, radius_m, 0, 345);
}

double overlap_m(const Hull& first, const Hull& second, double at_least_m) {
  double least_m = std::numeric_limits<double>::infinity();
  const auto parts_them = [&](const Vec3& axis) {
    const double length = axis.norm();
    if (length < 1e-10) return false;
    const auto extent = [&, way = axis.data()](const Hull& hull) {
      std::pair low_high(std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest());
      for (const Vec3& corner_m : hull.corners_m) {
        const double* at_m = corner_m.data();
        const double along = at_m[0] * way[0] + at_m[1] * way[1] + at_m[2] * way[2];
        low_high = {std::min(low_high.first, along), std::max(low_high.second, along)};
      }
      return low_high;
    };
    const auto [low_a, high_a] = extent(first);
    const auto [low_b, high_b] = extent(second);
    const double hulls_m = std::min(high_a - low_b, high_b - low_a) / length;
    least_m = std::min(least_m, hulls_m + first.radius_m + second.radius_m);
    return least_m <= at_least_m;
  };
  const auto run_m = [](const Hull& hull, std::pair<int, int> edge) -> Vec3 {
    return hull.corners_m[edge.second] - hull.corners_m[edge.first];
  };
  // A round thing may also be nearest to a corner or an edge.
  const auto parted_at_a_corner = [&](const Hull& cornered, const Hull& edged) {
    return std::ranges::any_of(cornered.corners_m, [&](const Vec3& corner_m) {
      return std::ranges::any_of(edged.edges, [&](std::pair<int, int> edge) {
        const Vec3 off_m = corner_m - edged.corners_m[edge.first];
        const Vec3 along_m = run_m(edged, edge);
        const double share = along_m.isZero() ? 0 : off_m.dot(along_m) / along_m.squaredNorm();
        return parts_them(off_m - std::clamp(share, 0.0, 1.0) * along_m);
      });
    });
  };

  if (std::ranges::any_of(first.normals, parts_them) ||
      std::ranges::any_of(second.normals, parts_them)) {
    return at_least_m;
  }
  if (first.radius_m + second.radius_m > 0 &&
      (parted_at_a_corner(first, second) || parted_at_a_corner(second, first))) {
    return at_least_m;
  }
  for (const std::pair<int, int>& a : first.edges) {
    for (const std::pair<int, int>& b : second.edges) {
      if (parts_them(run_m(first, a).cross(run_m(second, b)))) return at_least_m;
    }
  }
  return least_m;
}

}  // namespace berm
