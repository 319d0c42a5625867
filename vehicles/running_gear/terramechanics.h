#pragma once

#include <algorithm>
#include <cmath>

#include "sim/core/portable_math.h"
#include "sim/core/soil.h"
#include "sim/core/units.h"
#include "sim/ground/sinkage.h"

namespace berm {

/// Mohr and Coulomb's shear strength of a loaded patch.
inline double shear_strength_n(const SoilSurface& soil, double area_m2, double load_n) {
  return soil.cohesion_kpa * pascals_per_kpa * area_m2 +
         load_n * portable::tan(radians(soil.friction_deg));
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
