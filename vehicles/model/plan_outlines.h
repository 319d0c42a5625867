#pragma once

#include "sim/frame/machines.h"

namespace berm {

inline PlanOutline box_outline(PlanOutline::Fill fill, std::size_t part, const Box& box_m) {
  PlanOutline outline{fill, {}};
  constexpr int corners = 8;
  for (int corner = 0; corner < corners; ++corner) {
    outline.points.push_back({part, box_m.corner(static_cast<Box::CornerType>(corner))});
  }
  return outline;
}

/// Of a side view, in x and z, that runs across the part.
inline PlanOutline profile_outline(PlanOutline::Fill fill, std::size_t part,
                                   const std::vector<Vec2>& profile_m, double width_m) {
  PlanOutline outline{fill, {}};
  for (const Vec2& point_m : profile_m) {
    for (const double side : {-0.5, 0.5}) {
      outline.points.push_back({part, in_plane(point_m, side * width_m)});
    }
  }
  return outline;
}

}  // namespace berm
