#include "sim/ground/strength.h"

#include <algorithm>

#include "sim/core/portable_math.h"
#include "sim/core/units.h"

namespace berm {
namespace {

double passive_coefficient(double friction_rad) {
  const double sine = portable::sin(friction_rad);
  return (1 + sine) / (1 - sine);
}

}  // namespace

Strength Strength::of_bank(const Soil& soil) {
  return {soil.density_kg_m3, radians(soil.friction_deg), soil.cohesion_kpa * 1000,
          radians(soil.tool_friction_deg), soil.adhesion_kpa * 1000};
}

Strength Strength::of_loose(const Soil& soil) {
  return {soil.loose_density_kg_m3(), radians(soil.repose_deg), 0, radians(soil.tool_friction_deg),
          0};
}

void Strength::blend(const Strength& layer, double layer_m) {
  if (layer_m <= 0) return;
  thickness_m += layer_m;
  for (const auto part : {&Strength::density_kg_m3, &Strength::friction_rad, &Strength::cohesion_pa,
                          &Strength::tool_friction_rad, &Strength::adhesion_pa}) {
    this->*part += (layer.*part - this->*part) * layer_m / thickness_m;
  }
}

double Strength::bearing_pa(double depth_m, double width_m, double gravity_m_s2) const {
  const double tangent = std::max(portable::tan(friction_rad), 1e-6);  // Nc tends to 2 + pi.
  const double nq = portable::exp(pi * tangent) * passive_coefficient(portable::atan(tangent));
  const double weight_n_m3 = density_kg_m3 * gravity_m_s2;
  return cohesion_pa * (nq - 1) / tangent + weight_n_m3 * depth_m * nq +
         weight_n_m3 * width_m * (nq + 1) * tangent;
}

double Strength::passive_pa(double depth_m, double gravity_m_s2) const {
  const double kp = passive_coefficient(friction_rad);
  return density_kg_m3 * gravity_m_s2 * depth_m * kp + 2 * cohesion_pa * std::sqrt(kp);
}

}  // namespace berm
