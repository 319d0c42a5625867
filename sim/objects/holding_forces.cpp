#include "sim/objects/holding_forces.h"

#include <algorithm>

#include "sim/core/portable_math.h"
#include "sim/core/units.h"
#include "sim/tools/earthmoving_equation.h"

namespace berm {

double bearing_n(const BuriedFace& face, const Strength& soil, double gravity_m_s2) {
  const double width_m = std::min(face.thickness_m, std::sqrt(face.area_m2));
  return face.area_m2 * soil.bearing_pa(face.depth_m, width_m, gravity_m_s2);
}

double passive_n(const BuriedFace& face, const Strength& soil, double gravity_m_s2) {
  // An object is free to rise with its wedge, so no friction acts between them.
  Strength smooth = soil;
  smooth.tool_friction_rad = smooth.adhesion_pa = 0;
  const double height_m = std::min(face.thickness_m, 2 * face.depth_m);
  const Cut wall{.width_m = face.area_m2 / height_m,
                 .depth_m = face.depth_m + height_m / 2,
                 .rake_rad = pi / 2};
  return std::min(weakest_wedge(wall, smooth, gravity_m_s2).along_n,
                  bearing_n(face, soil, gravity_m_s2));
}

double uplift_n(const BuriedFace& face, double perimeter_m, double outline_depth_m,
                const Strength& soil, double gravity_m_s2) {
  const double spread_m = outline_depth_m * portable::tan(soil.friction_rad);
  const double block_m3 = face.area_m2 * face.depth_m +
                          outline_depth_m * spread_m * (perimeter_m / 2 + pi * spread_m / 3);
  const double sides_m2 = outline_depth_m * (perimeter_m + pi * spread_m);
  return std::min(soil.density_kg_m3 * gravity_m_s2 * block_m3 + soil.cohesion_pa * sides_m2,
                  bearing_n(face, soil, gravity_m_s2));
}

double collapse_n(double plastic_moment_n_m, double held_n_m) {
  return 4 * std::sqrt(plastic_moment_n_m * held_n_m);
}

}  // namespace berm
