#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/core/geometry.h"

namespace berm {

/// Index into the soils of a site.
using SoilId = std::uint8_t;
inline constexpr int max_soils = 8;
inline constexpr double pascals_per_kpa = 1e3;

/// What has been measured of the surface under a track: Bekker's p = (kc / B + kphi) z^n, and
/// Janosi's tau = (c + p tan phi)(1 - exp(-j / K)). In kN and m, as the tables give them. Whatever
/// is absent follows from the soil's strength.
struct SoilSurface {
  double sinkage_exponent = 0.73;
  double kc = 41.6;
  std::optional<double> kphi{};  ///< Without it, the two above have no effect.
  std::optional<double> cohesion_kpa{};
  std::optional<double> friction_deg{};
  double shear_modulus_m = 0.015;
};

/// How a soil looks. It has no effect on the physics.
struct SoilLook {
  Vec3f colour{0.42F, 0.31F, 0.2F};  ///< Dry, in sRGB.
  Vec3f stone_colour{0.5F, 0.48F, 0.45F};
  float stones = 0.02F;  ///< Share of grains drawn as stones.
  float clods = 0.1F;    ///< Share of grains drawn as clods.
  float wetness = 0.3F;  ///< 0 to 1.
  float dust = 0.3F;     ///< 0 to 1.
};

/// A soil as a geotechnical report gives it.
struct Soil {
  std::string name;
  double density_kg_m3 = 2020;  ///< In the bank.
  double friction_deg = 28;
  double cohesion_kpa = 10;
  double tool_friction_deg = 20;
  double adhesion_kpa = 2;
  double swell = 1.26;     ///< Loose volume over bank volume.
  double repose_deg = 35;  ///< Of a loose heap.
  SoilSurface surface;
  SoilLook look;

  [[nodiscard]] double loose_density_kg_m3() const { return density_kg_m3 / swell; }
};

/// A layer of bank that follows the original surface. The last one has no bottom.
struct Stratum {
  SoilId soil = 0;
  double thickness_m = 0;
};

}  // namespace berm
