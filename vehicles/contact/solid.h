#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/bodies/bodies.h"
#include "sim/frame/machines.h"

namespace berm {

/// A convex piece of a vehicle, in its link's frame. Solids collide where a point of one enters the
/// faces of another.
struct Solid {
  std::string name;
  Link link;
  std::vector<Eigen::Hyperplane<double, 3>> faces;  ///< Normals outward.
  std::vector<Vec3> points_m;                       ///< Along its edges.
  Box bounds_m;
  std::optional<Belt> belt{};  ///< If its surface runs, as a track does.
};

/// The convex hull of a profile in the x-z plane, run from `right_m` to `left_m` along y.
Solid prism_solid(std::string name, Link link, std::span<const Vec2> profile_m, double right_m,
                  double left_m, double spacing_m);

Solid box_solid(std::string name, Link link, const Box& box_m, double spacing_m);

/// Of a uniform box.
inline Inertia box_inertia(double mass_kg, const Vec3& centre_m, const Vec3& size_m) {
  const Vec3 squares = size_m.cwiseAbs2();
  return {mass_kg, centre_m, mass_kg / 12 * (Vec3::Constant(squares.sum()) - squares)};
}

}  // namespace berm
