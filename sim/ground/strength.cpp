#include "sim/ground/strength.h"

#include <algorithm>

#include "sim/core/portable_math.h"
#include "sim/core/units.h"
#include "sim/ground/ground.h"

namespace berm {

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

BearingTerms Strength::bearing_terms(const BearingFactors& factors, double overburden_pa,
                                     double width_m, double aspect, double gravity_m_s2) const {
  constexpr double weight_lost_by_square = 0.4;
  return {cohesion_pa * (factors.nc + aspect * factors.nq),
          overburden_pa * (factors.nq * (1 + aspect * factors.tangent) - 1) +
              density_kg_m3 * gravity_m_s2 * width_m / 2 * factors.ngamma *
                  (1 - weight_lost_by_square * aspect)};
}

double Strength::bearing_pa(double depth_m, double width_m, double gravity_m_s2) const {
  const double beside_pa = density_kg_m3 * gravity_m_s2 * depth_m;
  const BearingTerms terms =
      bearing_terms(BearingFactors::of(friction_rad), beside_pa, width_m, 0, gravity_m_s2);
  return beside_pa + terms.cohesion_pa + terms.friction_pa;
}

SoilColumn::SoilColumn(const Ground& ground, Cell cell)
    : ground_(&ground),
      top_m_(ground.height(cell)),
      bank_m_(top_m_ - ground.loose_m(cell)),
      surveyed_m_(ground.surveyed_z(cell)) {
  if (top_m_ <= bank_m_) return;
  for (const std::int32_t mass_g : ground.loose_g(cell)) cover_g_ += mass_g;
  cover_ = {static_cast<SoilId>(&ground.surface_soil(cell) - ground.site().soils.data()),
            top_m_ - bank_m_ > Ground::film_m};
}

SoilAt SoilColumn::soil_at(double z_m) const {
  if ((cover_.loose && z_m > bank_m_) || ground_->strata().empty()) return cover_;
  return {ground_->strata().soil_at(depth_m(std::min(z_m, bank_m_))), false};
}

double SoilColumn::overburden_pa(double z_m) const {
  if (z_m >= top_m_) return 0;
  double mass_kg = kilograms(cover_g_);
  const Strata& strata = ground_->strata();
  if (z_m > bank_m_) {
    mass_kg *= (top_m_ - z_m) / (top_m_ - bank_m_);
  } else if (!strata.empty()) {
    mass_kg += kilograms(strata.mass_above(depth_m(z_m)) - strata.mass_above(depth_m(bank_m_)));
  }
  return mass_kg * ground_->site().gravity_m_s2 / ground_->grid().cell_area_m2();
}

Strength strength_of(const Ground& ground, SoilAt soil) {
  const Soil& report = ground.site().soils[soil.id];
  return soil.loose ? Strength::of_loose(report) : Strength::of_bank(report);
}

Strength strength_at(const Ground& ground, Cell cell, double z_m) {
  return strength_of(ground, SoilColumn(ground, cell).soil_at(z_m));
}

Strength strength_at(const Ground& ground, const Vec3& point_m) {
  return strength_at(ground, ground.grid().cell_at(point_m.head<2>()), point_m.z());
}

}  // namespace berm
