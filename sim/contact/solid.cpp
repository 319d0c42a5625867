#include "sim/contact/solid.h"

#include <array>

namespace berm {

std::vector<Solid> plate_solids(const std::string& name, Link link, const ShellShape& shell) {
  const double half_width_m = shell.width_m / 2;
  std::vector<Solid> solids;
  const auto add = [&](Convex plate) {
    solids.push_back({name, link, std::move(plate), Duty::handling});
    solids.back().meets = Meets::no_soil;
  };
  for (std::size_t point = 1; point < shell.profile_m.size(); ++point) {
    const Vec2& from_m = shell.profile_m[point - 1];
    const Vec2& to_m = shell.profile_m[point];
    const Vec2 half_m = (to_m - from_m).unitOrthogonal() * shell.plate_m / 2;
    const std::array<Vec2, 4> section_m{from_m - half_m, to_m - half_m, to_m + half_m,
                                        from_m + half_m};
    add(convex_prism(section_m, -half_width_m, half_width_m));
  }
  if (!shell.side_plates) return solids;
  for (const double y_m : {-half_width_m, half_width_m}) {
    add(convex_prism(shell.profile_m, y_m - shell.plate_m / 2, y_m + shell.plate_m / 2));
  }
  return solids;
}

}  // namespace berm
