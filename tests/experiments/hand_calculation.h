#pragma once

#include "sim/core/soil.h"
#include "sim/core/units.h"
#include "tests/experiments/experiments.h"

namespace berm {

struct HandCalculation {
  double horizontal_n = std::numeric_limits<double>::infinity();
  double failure_rad = 0;
};

/// The earthmoving equation with side crescents and inertia, term by term as McKyes gives it, and
/// minimised by trying every angle. It shares no code with the solver.
inline HandCalculation by_hand(const BladeCase& cut, const Soil& soil, double surcharge_pa,
                               double gravity_m_s2) {
  const auto cot = [](double angle) { return 1 / std::tan(angle); };
  const double r = radians(cut.rake_deg);
  const double phi = radians(soil.friction_deg);
  const double delta = radians(soil.tool_friction_deg);
  const double d = cut.depth_m;
  const double w = cut.width_m;
  const double ca = soil.adhesion_kpa * 1000;
  HandCalculation least;
  for (int twentieths = 20; twentieths < 1780; ++twentieths) {
    const double b = radians(twentieths / 20.0);
    const double e = std::cos(r + delta) + std::sin(r + delta) * cot(b + phi);
    if (e <= 0) break;
    const double s = std::sqrt(square(d * (cot(r) + cot(b))) - square(d * cot(r)));
    const double ng = (cot(r) + cot(b)) / (2 * e);
    const double nc = (1 + cot(b) * cot(b + phi)) / e;
    const double na = (1 - cot(r) * cot(b + phi)) / e;
    const double ni = (std::tan(b) + cot(b + phi)) / (e * (1 + std::tan(b) * cot(r)));
    const double p =
        w * d *
        (soil.density_kg_m3 *
             (gravity_m_s2 * d * ng * (1 + 2 * s / (3 * w)) + square(cut.speed_m_s) * ni) +
         (soil.cohesion_kpa * 1000 * nc + surcharge_pa * 2 * ng) * (1 + s / w) + ca * na);
    const double h = p * std::sin(r + delta) + ca * w * d * cot(r);
    if (h < least.horizontal_n) least = {h, b};
  }
  return least;
}

}  // namespace berm
