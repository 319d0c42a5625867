#include "render/lighting/site_light.h"

#include "render/core/colour.h"
#include "render/gl/convert.h"
#include "render/sky/sky_light.h"
#include "sim/core/smooth_step.h"
#include "sim/core/units.h"

namespace berm {
namespace {

// Soil is dark, and an eye that works on it opens up.
constexpr float key_exposure = 1.75F;
constexpr float sky_exposure = 2.1F;

/// Adds a light that casts no shadow, by its first two bands of spherical harmonics.
void add_unshadowed(SiteLight& light, const Vec3& direction, const Vec3f& colour) {
  const Vec3f toward = direction.cast<float>();
  light.sky += colour * std::max(0.25F + 0.5F * toward.z(), 0.0F);
  // Less than the half that they call for, which would go below nothing on the far side.
  light.east += 0.33F * toward.x() * colour;
  light.north += 0.33F * toward.y() * colour;
}

/// An eye partly takes the colour of the light that is all round it for white. Shade, which has the
/// sky's light alone, then looks cool beside the sun.
Vec3f white_balance(const SkyLight& given) {
  constexpr float adaptation = 0.5F;
  const Vec3f all = key_exposure * given.key * given.to_key.z() + sky_exposure * given.above;
  const Vec3f balance = (luminance(all) / all.array()).pow(adaptation);
  const Vec3f cool(0.97F, 1, 1.04F);
  return balance.cwiseProduct(cool);
}

}  // namespace

SiteLight site_light(const Sky& sky, bool key_or_lamps) {
  const SkyLight given = sky_light(sky);
  constexpr double key_gone = 0.6;
  // Where sun and planet change places their shadows are gone, so that none is seen to jump.
  double shadowed = smooth_step(1, 1.6, luminance(given.key) / (luminance(given.fill) + 1e-6));
  if (key_or_lamps) shadowed *= smooth_step(key_gone, 0.38, given.darkness);

  const Vec3f balance = white_balance(given);
  // By night it is the work lights that the eye is used to.
  const auto exposure = static_cast<float>(std::lerp(key_exposure, 0.9, square(given.darkness)));
  const Vec3f key = exposure * given.key.cwiseProduct(balance);
  SiteLight light{.to_key = given.to_key,
                  .key = key * static_cast<float>(shadowed),
                  .key_tangent = std::tan(radians(given.key_diameter_deg / 2)),
                  .sky = sky_exposure * given.above.cwiseProduct(balance),
                  .lamps = key_or_lamps ? smooth_step(key_gone, 1, given.darkness)
                                        : smooth_step(0.1, 0.7, given.darkness)};
  add_unshadowed(light, given.to_key, key - light.key);
  add_unshadowed(light, given.to_fill, exposure * given.fill);
  add_unshadowed(light, sky.to_sun, sky_exposure * given.glow);
  if (key_or_lamps) {  // Those shaders have a side to their sky only while the lamps are on.
    light.east *= static_cast<float>(light.lamps);
    light.north *= static_cast<float>(light.lamps);
  }
  return light;
}

void set_site_light(osg::StateSet& state, const SiteLight& light, const Sky& sky) {
  set_uniform(state, "to_key", to_osg(light.to_key));
  set_uniform(state, "key_light", to_osg(light.key));
  set_uniform(state, "key_tangent", static_cast<float>(light.key_tangent));
  set_uniform(state, "sky_light", to_osg(light.sky));
  set_uniform(state, "east_light", to_osg(light.east));
  set_uniform(state, "north_light", to_osg(light.north));
  set_uniform(state, "haze_per_m", static_cast<float>(sky_light(sky).haze_per_m));
  const SkyColours air = air_colours(sky);
  set_uniform(state, "mirrored_zenith", to_osg(Vec3f(air.zenith + 0.5F * light.sky)));
  set_uniform(state, "mirrored_horizon", to_osg(Vec3f(1.3F * air.horizon + 0.5F * light.sky)));
}

}  // namespace berm
