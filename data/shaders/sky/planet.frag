// A planet on a flat disc, after Emil Dziewanowski's method.
#include "lighting/tone.glsl"
#include "sky/body.glsl"
#include "sky/dither.glsl"
#include "sky/surface.glsl"

uniform sampler2D ring_map;
uniform vec3 halo_colour;
uniform vec3 halo_remainder;
uniform float halo_strength;

in vec2 disc;
in vec3 air;
in vec3 passes;
out vec4 colour;

// Where the ray through a point of the disc meets the sphere. From far away this is (x, y, z); the
// other terms are the perspective of a planet that looms large.
vec3 on_sphere(vec2 xy, float z) {
  float out_squared = dot(xy, xy);
  return vec3(xy * (secant - z * tangent), z + out_squared * tangent * secant) /
         (1.0 + out_squared * tangent * tangent);
}

float ring_shade(vec3 point) {
  float sun_height = dot(disc_to_sun, north_pole());
  float along = -dot(point, north_pole()) / (abs(sun_height) < 1e-3 ? 1e-3 : sun_height);
  float radii = length(point + disc_to_sun * max(along, 0.0));
  return 1.0 - textureLod(ring_map, vec2(across_rings(radii), 0.5), 2.0).r;
}

// The colour that the air scatters is used up first as the sun sinks, and leaves its opposite.
vec3 halo_light(float sun_height) {
  float daylight = clamp(0.3 + 1.9 * sun_height, 0.0, 1.0);
  float risen = clamp(0.5 + 1.5 * sun_height, 0.0, 1.0);
  return mix(halo_remainder, halo_colour, daylight) * risen * risen * (0.8 + 0.4 * sun_height);
}

void main() {
  float radius = length(disc);
  float per_px = max(length(vec2(dFdx(radius), dFdy(radius))), 1e-6);
  float cover = clamp((1.0 - radius) / per_px + 0.5, 0.0, 1.0);
  // Outside the outline this is the nearest point of the limb.
  float z = sqrt(max(1.0 - radius * radius, 0.0));
  vec3 normal = on_sphere(disc / max(radius, 1.0), z);
  float sun_height = dot(normal, disc_to_sun);

  Surface surface = surface_at(body_from_disc * normal);
#if BUMPED
  // No slope catches the sun far beyond the terminator.
  float lambert = max(dot(normalize(normal + surface.bump * body_from_disc), disc_to_sun), 0.0) *
                  smoothstep(-0.08, 0.04, sun_height);
#else
  float lambert = max(sun_height, 0.0);
#endif
#if RINGED
  lambert *= ring_shade(normal);
#endif
  const float starlight = 0.007;
  vec3 albedo = surface.colour * surface.colour * (0.8 + 0.2 * surface.colour);
  vec3 light = albedo * (sunshine * lambert + starlight);

#if HALO
  // Thickest at the limb: inward it thins as the view steepens, outward with height.
  float grazing = (1.0 - z) * (1.0 - z);
  float above = clamp(1.0 - (radius - 1.0) / halo_height, 0.0, 1.0);
  // Air with the sun behind it shines all round.
  float behind = max(-disc_to_sun.z, 0.0);
  vec3 glow = sunshine * halo_light(sun_height + 0.3 * behind * behind * grazing);
  float veil = min(halo_strength * (0.03 + 0.8 * grazing * (1.0 - z)), 1.0);
  float halo = veil * above * above * above * min(25.0 * (glow.r + glow.g + glow.b), 1.0);
  float alpha = mix(halo, 1.0, cover);
  light = mix(glow, mix(light, glow, veil), cover / max(alpha, 1e-4));
#else
  float alpha = cover;
#endif
  colour = vec4(to_scene(through_air(light, air, passes)) + dither(), alpha);
}
