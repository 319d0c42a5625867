#include "sim/ground/bearing_factors.h"

#include <algorithm>

#include "sim/core/portable_math.h"
#include "sim/core/units.h"

namespace berm {

BearingFactors BearingFactors::of(double friction_rad) {
  const double tangent = std::max(portable::tan(friction_rad), 1e-6);  // Nc tends to 2 + pi.
  const double nq = portable::exp(pi * tangent) * square(tangent + portable::hypot(1, tangent));
  return {tangent, (nq - 1) / tangent, nq, 2 * (nq + 1) * tangent};
}

}  // namespace berm
