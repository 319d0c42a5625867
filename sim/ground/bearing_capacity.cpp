#include "sim/ground/bearing_capacity.h"

#include <algorithm>
#include <limits>

#include "sim/core/portable_math.h"
#include "sim/ground/strength.h"

namespace berm {
namespace {

constexpr double boundless = std::numeric_limits<double>::infinity();
// Strength is called on along a hyperbola, and half of it at these shares of the face's width. The
// first is Skempton's figure for clay; friction takes several times the movement.
constexpr double half_cohesion_at = 0.015;
constexpr double half_friction_at = 0.08;
/// Loose soil sinks this many times further, until it has packed to the density of the bank.
constexpr double loose_softness = 4;

/// One soil under the face.
struct BearingLayer {
  SoilAt soil;
  double below_m;  ///< From the face to its top.
  double thickness_m;
  double overburden_pa;  ///< On its top, without the load.
  double sinkage_m;
};

/// Bekker's pressure under a plate whose smaller side is `width_m`.
double bekker_pa(const SoilSurface& soil, double width_m, double sinkage_m) {
  // Every roller asks this many times a step, and portable::pow takes twice as long.
  return (soil.kc / width_m + *soil.kphi) * pascals_per_kpa *
         portable::exp(soil.sinkage_exponent * portable::log(sinkage_m));
}

/// A layer much thinner than the face is wide is hard to squeeze out (Meyerhof and Chaplin).
double thinness_gain(double width_m, double thickness_m) {
  return std::max(1.0, (4 + width_m / (2 * thickness_m)) / (2 + pi));
}

/// The pressure on the face at which one layer gives. `beside_pa` is the overburden at the face.
BearingPressure bearing_of(const Ground& ground, const BearingLayer& layer, const BearingArea& face,
                           double beside_pa) {
  // The load spreads at 2 down to 1 across, on every side.
  const double width_m = std::min(face.width_m, face.length_m) + layer.below_m;
  const double length_m = std::max(face.width_m, face.length_m) + layer.below_m;
  const double spread = width_m * length_m / (face.width_m * face.length_m);
  const SoilSurface& surface = ground.site().soils[layer.soil.id].surface;
  if (surface.kphi) return {spread * bekker_pa(surface, width_m, layer.sinkage_m), boundless};

  const Strength strength = strength_of(ground, layer.soil);
  const BearingTerms terms = strength.bearing_terms(
      ground.bearing_factors(layer.soil.id, layer.soil.loose), layer.overburden_pa, width_m,
      width_m / length_m, ground.site().gravity_m_s2);
  const double gain = thinness_gain(width_m, layer.thickness_m);
  const double cohesion_pa = spread * gain * terms.cohesion_pa;
  const double friction_pa = spread * square(gain) * terms.friction_pa;
  const double strain = layer.sinkage_m / std::min(width_m, layer.thickness_m);
  return {beside_pa + cohesion_pa * strain / (strain + half_cohesion_at) +
              friction_pa * strain / (strain + half_friction_at),
          beside_pa + cohesion_pa + friction_pa};
}

}  // namespace

BearingPressure bearing_under(const Ground& ground, Cell cell, const BearingArea& area,
                              double depth_m, double sunk_m) {
  const double sinkage_m = sunk_m + depth_m;
  if (sinkage_m <= 0) return {};
  BearingPressure least{boundless, boundless};
  double below_m = 0;
  double beside_pa = 0;
  double above_pa = 0;
  const auto try_layer = [&](SoilAt soil, double thickness_m, double layer_sinkage_m) {
    const double weight_n_m3 = strength_of(ground, soil).density_kg_m3 * ground.site().gravity_m_s2;
    if (below_m == 0) beside_pa = weight_n_m3 * sinkage_m;
    const BearingPressure own =
        bearing_of(ground, {soil, below_m, thickness_m, beside_pa + above_pa, layer_sinkage_m},
                   area, beside_pa);
    least = {std::min(least.pressure_pa, own.pressure_pa),
             std::min(least.capacity_pa, own.capacity_pa)};
    below_m += thickness_m;
    above_pa += weight_n_m3 * thickness_m;
  };

  const SoilColumn column(ground, cell);
  const double z_m = column.top_m() - depth_m;
  const double bank_m = column.bank_m();
  if (const SoilAt top = column.soil_at(z_m); top.loose && z_m > bank_m) {
    const double packing_m = ground.loose_m(cell) * (ground.site().soils[top.id].swell - 1);
    try_layer(top, z_m - bank_m, std::max(sinkage_m / loose_softness, sinkage_m - packing_m));
  }
  ground.strata().for_each_between(
      std::max(0.0, column.depth_m(std::min(z_m, bank_m))), boundless,
      [&](SoilId soil, double thickness_m) { try_layer({soil, false}, thickness_m, sinkage_m); });
  return least;
}

}  // namespace berm
