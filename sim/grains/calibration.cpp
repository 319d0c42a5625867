#include "sim/grains/calibration.h"

#include <algorithm>
#include <array>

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
constexpr std::array<HeapMeasurement, 5> measured_heaps{{
    {10, 0.02, 0.63},
    {22, 0.12, 0.61},
    {30, 0.20, 0.60},
    {37, 0.28, 0.59},
    {50, 0.55, 0.57},
}};

/// A lump is cracked by the cutting, and keeps this share of the bank's cohesion.
constexpr double lump_strength_share = 0.25;
/// Lumps grow with cohesion toward the largest size, and have half of it at this cohesion.
constexpr double largest_clod_m = 0.3;
constexpr double half_clod_kpa = 12;

}  // namespace

GrainMaterial calibrate_grains(const Soil& soil) {
  const auto* above =
      std::find_if(measured_heaps.begin() + 1, measured_heaps.end() - 1,
                   [&](const HeapMeasurement& heap) { return heap.repose_deg >= soil.repose_deg; });
  const auto* below = above - 1;
  const double share = std::max(
      0.0, (soil.repose_deg - below->repose_deg) / (above->repose_deg - below->repose_deg));
  return {.friction = std::lerp(below->friction, above->friction, share),
          .packing = std::lerp(below->packing, above->packing, share),
          .bond_pa = lump_strength_share * soil.cohesion_kpa * 1000,
          .clod_m = largest_clod_m * soil.cohesion_kpa / (soil.cohesion_kpa + half_clod_kpa)};
}

}  // namespace berm
