#include "sim/grains/calibration.h"

#include <algorithm>
#include <array>

#include "sim/core/portable_math.h"
#include "sim/core/units.h"

namespace berm {
namespace {

struct HeapMeasurement {
  double repose_deg;
  double friction;
  double packing;
};

// Measured on poured heaps; docs/soil.md gives the method. Spheres that cannot roll interlock, so
// the friction is far below tan(repose).
constexpr std::array<HeapMeasurement, 6> measured_heaps{{
    {10, 0.03, 0.645},
    {22.7, 0.12, 0.63},
    {32, 0.2, 0.615},
    {35.5, 0.245, 0.608},
    {40.5, 0.3, 0.597},
    {49, 0.385, 0.575},
}};

/// A settled heap is smooth where a real one has pockets that catch a grain, so a grain on it holds
/// to this much more than the angle of repose.
constexpr double pocket_deg = 9;

/// A lump is cracked by the cutting, and keeps this share of the bank's cohesion.
constexpr double lump_strength_share = 0.25;
/// Lumps grow with cohesion toward the largest size, and have half of it at this cohesion.
constexpr double largest_clod_m = 0.3;
constexpr double half_clod_kpa = 12;
// Fitted to handbook bucket fills: moist soil heaps above its repose, and lumps too stiff to
// mould to each other leave voids.
constexpr double most_stick_pa = 1100;
constexpr double most_bulking = 0.7;
constexpr double half_bulking_kpa = 60;

}  // namespace

GrainMaterial calibrate_grains(const Soil& soil) {
  const HeapMeasurement* above =
      std::find_if(&measured_heaps[1], &measured_heaps.back(),
                   [&](const HeapMeasurement& heap) { return heap.repose_deg >= soil.repose_deg; });
  const HeapMeasurement* below = above - 1;
  const double share = std::max(
      0.0, (soil.repose_deg - below->repose_deg) / (above->repose_deg - below->repose_deg));
  const double lumpiness = soil.cohesion_kpa / (soil.cohesion_kpa + half_clod_kpa);
  const double stiffness =
      square(soil.cohesion_kpa) / (square(soil.cohesion_kpa) + square(half_bulking_kpa));
  return {.friction = std::lerp(below->friction, above->friction, share),
          .bank_friction = portable::tan(radians(soil.repose_deg)),
          .loose_friction = portable::tan(radians(std::min(soil.repose_deg + pocket_deg, 80.0))),
          .packing = std::lerp(below->packing, above->packing, share),
          .stick_pa = most_stick_pa * lumpiness * (1 - stiffness),
          .bulking = 1 + most_bulking * stiffness,
          .adhesion_pa = soil.adhesion_kpa * 1000 * (1 - stiffness),
          .bond_pa = lump_strength_share * soil.cohesion_kpa * 1000,
          .clod_m = largest_clod_m * lumpiness};
}

}  // namespace berm
