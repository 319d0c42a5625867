#pragma once

#include <algorithm>
#include <cmath>

#include "sim/core/portable_math.h"
#include "sim/core/soil.h"
#include "sim/core/units.h"
#include "sim/ground/ground.h"
#include "sim/ground/strength.h"

namespace berm {

inline constexpr double grouser_m = 0.03;

/// The soil that a shoe or a tread shears: that at the tips of its grousers or lugs.
inline SoilAt soil_gripped(const Ground& ground, Cell cell) {
  return SoilColumn(ground, cell).soil_at(ground.height(cell) - grouser_m);
}

/// Mohr and Coulomb's shear strength of a loaded patch, A c + W tan phi.
inline double shear_strength_n(const Ground& ground, SoilAt soil, double area_m2, double load_n) {
  const SoilSurface& measured = ground.site().soils[soil.id].surface;
  const double cohesion_pa = measured.cohesion_kpa ? *measured.cohesion_kpa * pascals_per_kpa
                                                   : strength_of(ground, soil).cohesion_pa;
  const double friction = measured.friction_deg
                              ? portable::tan(radians(*measured.friction_deg))
                              : ground.bearing_factors(soil.id, soil.loose).tangent;
  return cohesion_pa * area_m2 + load_n * friction;
}

/// Janosi's law, as the slip speed at which a secant through the present slip would reach full
/// strength. A shoe `behind_m` from where it met the ground has sheared it by slip x distance, so
/// a running track always slips a little and a standing one not at all.
inline double secant_slip_m_s(const SoilSurface& soil, double slip_m_s, double run_m_s,
                              double behind_m) {
  const double scale_m_s = soil.shear_modulus_m * std::abs(run_m_s) / behind_m;
  if (slip_m_s <= 0 || scale_m_s <= 0) return slip_m_s + scale_m_s;
  return slip_m_s / -portable::expm1(-slip_m_s / scale_m_s);
}

}  // namespace berm
