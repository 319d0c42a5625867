#pragma once

#include "sim/frame/sky.h"

namespace berm {

/// How a sky lights the site. Colours are linear, and exposed as an eye would adapt to them: a
/// surface that faces a light shows its albedo times that light.
struct SkyLight {
  Vec3 to_key = Vec3::UnitZ();  ///< The light that casts shadows: the sun, or at night a planet.
  Vec3f key = Vec3f::Zero();
  double key_diameter_deg = 0;   ///< With the bright air round it.
  Vec3 to_fill = Vec3::UnitZ();  ///< The brightest planet that is not the key.
  Vec3f fill = Vec3f::Zero();
  Vec3f above = Vec3f::Zero();  ///< From the whole dome, on a surface that faces up.
  Vec3f glow = Vec3f::Zero();   ///< From the air toward the sun, on a surface that faces it.
  double haze_per_m = 0;        ///< Contrast falls as exp(-haze_per_m * distance).
  double darkness = 0;          ///< 0 by day and 1 at night.
};

SkyLight sky_light(const Sky& sky);

/// The air's colours at the sun's present height, in linear light.
SkyColours air_colours(const Sky& sky);

}  // namespace berm
