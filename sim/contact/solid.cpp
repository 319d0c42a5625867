#include "sim/contact/solid.h"

#include <array>

namespace berm {

Solid edged_solid(std::string name, Link link, Convex shape, Duty duty, double spacing_m) {
  Underside underside{shape.edge_points_m(spacing_m)};
  return {std::move(name), link, std::move(shape), duty, std::move(underside)};
}

std::vector<Solid> plate_solids(const std::string& name, Link link, const ShellShape& shell) {
  const double half_width_m = shell.width_m / 2;
  std::vector<Solid> solids;
  for (std::size_t point = 1; point < shell.profile_m.size(); ++point) {
    const Vec2& from_m = shell.profile_m[point - 1];
    const Vec2& to_m = shell.profile_m[point];
    const Vec2 half_m = (to_m - from_m).unitOrthogonal() * shell.plate_m / 2;
    const std::array<Vec2, 4> section_m{from_m - half_m, to_m - half_m, to_m + half_m,
                                        from_m + half_m};
    solids.push_back(
        {name, link, convex_prism(section_m, -half_width_m, half_width_m), Duty::handling});
  }
  if (!shell.side_plates) return solids;
  for (const double y_m : {-half_width_m, half_width_m}) {
    solids.push_back(
        {name, link,
         convex_prism(shell.profile_m, y_m - shell.plate_m / 2, y_m + shell.plate_m / 2),
         Duty::handling});
  }
  return solids;
}

}  // namespace berm
