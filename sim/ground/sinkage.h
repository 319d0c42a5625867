#pragma once

#include "sim/core/portable_math.h"
#include "sim/core/soil.h"

namespace berm {

inline constexpr double pascals_per_kpa = 1e3;

/// Bekker's pressure under a plate whose smaller side is `width_m`.
inline double bekker_pa(const SoilSurface& soil, double width_m, double sinkage_m) {
  if (sinkage_m <= 0) return 0;
  // Every roller asks this many times a step, and portable::pow takes twice as long.
  return (soil.kc / width_m + soil.kphi) * pascals_per_kpa *
         portable::exp(soil.sinkage_exponent * portable::log(sinkage_m));
}

}  // namespace berm
