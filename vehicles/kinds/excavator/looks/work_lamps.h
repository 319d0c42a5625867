#pragma once

#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

namespace berm {

/// Each shines along its x axis. The boom's is in the boom's frame, and the others in the house's.
struct WorkLamps {
  Pose on_deck;  ///< At the right front, far enough from the eye for its shadows to be seen.
  Pose on_boom;
  Pose on_roof;
};

inline WorkLamps work_lamps(const ExcavatorShape& shape) {
  const HouseShape& house = shape.house;
  const Box& cab = house.cab_m;
  const Vec3 on_deck_m(cab.max().x(), 0.1 - house.width_m / 2, 0.85 * house.hood_z_m);
  const Vec3 on_roof_m(cab.max().x() - 0.08, cab.center().y(), cab.max().z() + 0.06);
  const Vec2& knee_m = shape.boom.knee_m;
  const Vec3 on_boom_m(1.22 * knee_m.x(), shape.boom.width_m / 2 + 0.08, 0.7 * knee_m.y());
  const auto aimed = [](const Vec3& at_m, double left_rad, double down_rad) -> Pose {
    return Eigen::Translation3d(at_m) * rotation_3d(left_rad, Vec3::UnitZ()) *
           rotation_3d(down_rad, Vec3::UnitY());
  };
  return {aimed(on_deck_m, 0.3, 0.25), aimed(on_boom_m, 0, 0.95), aimed(on_roof_m, 0, 0.4)};
}

}  // namespace berm
