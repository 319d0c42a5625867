#include "render/sky/sky_light.h"

#include "render/core/colour.h"
#include "sim/core/smooth_step.h"
#include "sim/core/units.h"

namespace berm {
namespace {

// Heights of the sun at which each set of colours holds alone.
constexpr double day_deg = 22;
constexpr double dusk_deg = 3;
constexpr double night_deg = -11;

constexpr float sunlight = 1.45F;
/// Light from the ground and the stars, without which a shadow in a vacuum would hide the work.
constexpr float least_sky_light = 0.035F;
/// What an eye that is used to the dark makes of starlight.
const Vec3f night_sight(0.008F, 0.018F, 0.045F);
/// A full planet that fills the sky, as an eye used to the dark sees it.
constexpr double full_planet_light = 0.6;
constexpr double half_light_diameter_deg = 8;

struct Luminary {
  Vec3 direction = Vec3::UnitZ();
  Vec3f colour = Vec3f::Zero();
  double diameter_deg = 0;
};

double sun_height_deg(const Sky& sky) { return degrees(std::asin(sky.to_sun.z())); }

Luminary planet_light(const Planet& planet, const Vec3& to_sun) {
  // The phase law of a matt sphere.
  const double phase_rad = std::acos(std::clamp(-planet.direction.dot(to_sun), -1.0, 1.0));
  const double phase = (std::sin(phase_rad) + (pi - phase_rad) * std::cos(phase_rad)) / pi;
  const double size = planet.diameter_deg / (planet.diameter_deg + half_light_diameter_deg);
  const double risen = smooth_step(0, 0.1, planet.direction.z());
  const Vec3f hue = linear_colour(along_palette(planet.palette, 0.75)) + Vec3f::Constant(0.2F);
  return {planet.direction,
          hue / hue.maxCoeff() * static_cast<float>(full_planet_light * phase * size * risen),
          planet.diameter_deg};
}

}  // namespace

SkyColours air_colours(const Sky& sky) {
  const double height_deg = sun_height_deg(sky);
  const bool high = height_deg > dusk_deg;
  const SkyColours& other = high ? sky.day : sky.night;
  const double share = smooth_step(dusk_deg, high ? day_deg : night_deg, height_deg);
  const auto mixed = [&](Vec3f SkyColours::* colour) {
    return linear_colour(blend(sky.dusk.*colour, other.*colour, share));
  };
  // In fog the whole sky is the colour of its horizon.
  constexpr double mist_m = 1000;
  constexpr double fog_m = 50;
  const double fog = sky.air_density_kg_m3 > 0 ? smooth_step(mist_m, fog_m, sky.visibility_m) : 0;
  return {blend(mixed(&SkyColours::zenith), mixed(&SkyColours::horizon), fog),
          mixed(&SkyColours::horizon), mixed(&SkyColours::glow), mixed(&SkyColours::sunlight),
          std::lerp(sky.dusk.stars, other.stars, static_cast<float>(share))};
}

SkyLight sky_light(const Sky& sky) {
  const SkyColours air = air_colours(sky);
  const double height_deg = sun_height_deg(sky);
  const double darkness = smooth_step(day_deg / 2, -dusk_deg, height_deg);

  const double sun_share = smooth_step(-sky.sun_diameter_deg, 2 * dusk_deg, height_deg);
  const double aureole_deg = sky.air_density_kg_m3 > 0 ? 0.6 : 0;
  Luminary key{sky.to_sun, air.sunlight * sunlight * static_cast<float>(sun_share),
               sky.sun_diameter_deg + aureole_deg};
  Luminary fill;
  for (const Planet& planet : sky.planets) {
    Luminary lamp = planet_light(planet, sky.to_sun);
    lamp.colour *= static_cast<float>(std::lerp(0.15, 1.0, square(darkness)));
    if (luminance(lamp.colour) > luminance(key.colour)) std::swap(lamp, key);
    if (luminance(lamp.colour) > luminance(fill.colour)) fill = lamp;
  }
  if (key.direction.z() <= 0) key = {};

  // The eye adapts to the light's colour and to the dark, so the dome lights the ground more
  // evenly than it looks.
  const Vec3f dome = 0.6F * air.zenith + 0.3F * air.horizon;
  Vec3f adapted = blend(dome, Vec3f::Constant(luminance(dome)), 0.45);
  // On brown soil, any green in it would make shade look mouldy.
  adapted.y() = std::min(adapted.y(), 0.58F * adapted.x() + 0.42F * adapted.z());
  const Vec3f above = adapted * static_cast<float>(std::lerp(1.0, 2.0, darkness)) +
                      night_sight * static_cast<float>(square(darkness));

  constexpr double contrast_at_visibility = 0.05;
  return {.to_key = key.direction,
          .key = key.colour,
          .key_diameter_deg = key.diameter_deg,
          .to_fill = fill.direction,
          .fill = fill.colour,
          .above = above + Vec3f::Constant(least_sky_light),
          .glow = 0.09F * air.glow,
          .haze_per_m =
              sky.air_density_kg_m3 > 0 ? -std::log(contrast_at_visibility) / sky.visibility_m : 0,
          .darkness = darkness};
}

}  // namespace berm
