#pragma once

#include <array>

#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"

namespace berm {

inline constexpr int work_lamp_count = 2;

/// The lamp on the cab's roof and the one on the boom's left side, for a house and a boom at these
/// poses. Each shines along its x axis.
inline std::array<Pose, work_lamp_count> work_lamps(const ExcavatorShape& shape, const Pose& house,
                                                    const Pose& boom) {
  const Box& cab = shape.house.cab_m;
  const Vec3 on_roof_m(cab.max().x() - 0.08, cab.center().y(), cab.max().z() + 0.06);
  const Vec2& knee_m = shape.boom.knee_m;
  const Vec3 on_boom_m(1.22 * knee_m.x(), shape.boom.width_m / 2 + 0.08, 0.7 * knee_m.y());
  return {house * Eigen::Translation3d(on_roof_m) * rotation_3d(0.4, Vec3::UnitY()),
          boom * Eigen::Translation3d(on_boom_m) * rotation_3d(0.95, Vec3::UnitY())};
}

}  // namespace berm
