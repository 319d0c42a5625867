#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/core/geometry.h"

// The sky of a world, as its file gives it. Colours are sRGB, 0 to 1.

namespace berm {

/// A decoded image file: three bytes a pixel, row by row from the top. Empty where there is none.
struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgb;
};

/// Lengths are in radii of the planet.
struct Rings {
  double inner = 1.35;
  double outer = 2.2;
  double opacity = 0.8;
  Vec3f colour{0.9F, 0.82F, 0.7F};
};

/// A planet's air, seen as a halo and as a veil over its limb.
struct Halo {
  double height = 0;  ///< In radii of the planet; 0 is no air.
  double strength = 1;
  Vec3f colour{0.45F, 0.68F, 1.0F};  ///< What the air scatters. The rest colours the terminator.
};

enum class PlanetKind : std::uint8_t { gas, rocky };

struct Planet {
  PlanetKind kind = PlanetKind::rocky;
  Vec3 direction = Vec3::UnitX();
  double diameter_deg = 10;
  double pitch_deg = 0;      ///< Tips the north pole toward the viewer.
  double roll_deg = 0;       ///< Turns the picture anticlockwise.
  double longitude_deg = 0;  ///< How far it has spun at the start.
  double spin_deg_s = 0;
  double tiling = 2;  ///< Repeats of the texture round the equator; need not be whole.
  std::uint64_t seed = 1;
  /// Gas: the bands, from the darkest belt to the brightest zone. Rocky: low ground to high.
  std::vector<Vec3f> palette{{0.3F, 0.3F, 0.32F}, {0.7F, 0.68F, 0.65F}};
  Vec3f polar_colour{0.92F, 0.95F, 1.0F};
  Vec3f storm_colour{0.8F, 0.35F, 0.2F};
  double cap_deg = 20;  ///< From the pole to the edge of its cap.
  double wind = 1;      ///< Gas: speed of the weather.
  double craters = 1;   ///< Rocky: how thickly they lie.
  double clouds = 0;    ///< Rocky: share of the surface under cloud.
  Bitmap colour_map;    ///< These replace the generated textures.
  Bitmap normal_map;
  Bitmap polar_map;
  Halo halo;
  std::optional<Rings> rings;
};

/// The air's colours at one height of the sun.
struct SkyColours {
  Vec3f zenith = Vec3f::Zero();
  Vec3f horizon = Vec3f::Zero();
  Vec3f glow = Vec3f::Zero();  ///< Added toward the sun.
  Vec3f sunlight = Vec3f::Ones();
  float stars = 0;  ///< 0 to 1.
};

/// The sun stands still for the length of a run; planets spin and their weather moves.
struct Sky {
  Vec3 to_sun = Vec3(0.35, -0.6, 0.72).normalized();
  Vec3 to_noon_sun = to_sun;
  double sun_diameter_deg = 1;
  SkyColours day{
      {0.25F, 0.45F, 0.8F}, {0.75F, 0.83F, 0.9F}, {0.5F, 0.48F, 0.4F}, {1, 0.97F, 0.92F}};
  SkyColours dusk{{0.13F, 0.2F, 0.4F}, {0.6F, 0.5F, 0.5F}, {1, 0.55F, 0.2F}, {1, 0.65F, 0.4F}};
  SkyColours night{{0.02F, 0.03F, 0.08F}, {0.07F, 0.1F, 0.17F}, {0, 0, 0}, {1, 0.65F, 0.4F}, 1};
  /// 0 is a vacuum: dust falls ballistically, and there is no haze.
  double air_density_kg_m3 = 1.2;
  double visibility_m = 6000;    ///< Haze leaves 5% of the contrast at this distance.
  double clouds = 0;             ///< Share of the sky under high cloud.
  Vec3f nebula = Vec3f::Zero();  ///< Colour of the galaxy's band, which comes out with the stars.
  std::uint64_t seed = 1;        ///< Of stars and clouds.
  std::vector<Planet> planets;   ///< Farthest first.
};

}  // namespace berm
