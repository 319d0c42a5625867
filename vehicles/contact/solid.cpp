#include "vehicles/contact/solid.h"

#include <algorithm>
#include <array>

namespace berm {
namespace {

/// From one end up to, but not including, the other.
void add_points_along(const Vec3& from_m, const Vec3& to_m, double spacing_m, Solid& solid) {
  const int count = static_cast<int>(std::ceil((to_m - from_m).norm() / spacing_m));
  for (int i = 0; i < count; ++i) solid.points_m.emplace_back(from_m + (to_m - from_m) * i / count);
}

}  // namespace

Solid prism_solid(std::string name, Link link, std::span<const Vec2> profile_m, double right_m,
                  double left_m, double spacing_m) {
  constexpr double flush_m = 1e-9;
  Solid solid{std::move(name), link, {{Vec3::UnitY(), -left_m}, {-Vec3::UnitY(), right_m}}, {}, {}};
  for (const Vec2& from_m : profile_m) {
    for (const Vec2& to_m : profile_m) {
      if (from_m == to_m) continue;
      const Vec2 outward = -(to_m - from_m).unitOrthogonal();
      const auto outside = [&](const Vec2& point_m) {
        return outward.dot(point_m - from_m) > flush_m;
      };
      if (std::ranges::any_of(profile_m, outside)) continue;
      solid.faces.emplace_back(in_plane(outward), in_plane(from_m));
      add_points_along(in_plane(from_m, left_m), in_plane(to_m, left_m), spacing_m, solid);
      add_points_along(in_plane(to_m, right_m), in_plane(from_m, right_m), spacing_m, solid);
      if (left_m - right_m > spacing_m) {
        add_points_along(in_plane(from_m, right_m + spacing_m / 2), in_plane(from_m, left_m),
                         spacing_m, solid);
      }
    }
  }
  for (const Vec3& point_m : solid.points_m) solid.bounds_m.extend(point_m);
  return solid;
}

Solid box_solid(std::string name, Link link, const Box& box_m, double spacing_m) {
  const Vec3& low = box_m.min();
  const Vec3& high = box_m.max();
  const std::array<Vec2, 4> profile_m{
      {{low.x(), low.z()}, {high.x(), low.z()}, {high.x(), high.z()}, {low.x(), high.z()}}};
  return prism_solid(std::move(name), link, profile_m, low.y(), high.y(), spacing_m);
}

}  // namespace berm
