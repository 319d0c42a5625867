// The one lighting model: sun or planet with shadows, sky, bounce from the ground, work lights.
// Fill a Surface, and write to_scene(mix(shade(surface, to_eye), haze.rgb, haze.a)). For paint and
// metal there is shade(surface, metal, to_eye) in solids/reflection.glsl.

#include "constants"
#include "lighting/lamps.glsl"
#include "lighting/shadow.glsl"
#include "lighting/sources.glsl"

struct Surface {
  vec3 at_m;
  vec3 normal;  // With its bumps.
  vec3 facing;  // Without them.
  vec3 albedo;
  float gloss;     // 1 less its roughness: 0 is matt, and 1 a mirror.
  float openness;  // Share of the sky that it sees.
  float lit;       // 0 in shadow.
};

// What paint, plastic, stone and water mirror when they are seen square on.
const float dielectric = 0.04;

// A light's highlight: the GGX distribution, Kelemen's masking and Schlick's Fresnel term.
vec3 highlight(Surface surface, vec3 reflectance, vec3 to_light, vec3 to_eye) {
  // No light is a point, so none is mirrored as one.
  float rough = 1.0 - 0.87 * surface.gloss;
  float spread = rough * rough * rough * rough;
  vec3 between = to_eye + to_light;
  float squared = dot(between, between) + 1e-6;
  float per_length = inversesqrt(squared);
  float aligned = dot(surface.normal, between) * per_length;
  float lobe = aligned * aligned * (spread - 1.0) + 1.0;
  float grazing = 1.0 - 0.5 * squared * per_length;
  vec3 fresnel = mix(reflectance, vec3(1.0), grazing * grazing * grazing * grazing * grazing);
  // The pores of a matt surface swallow its highlight.
  return fresnel * (min(2.0 * surface.gloss * surface.gloss, 1.0) * spread /
                    (lobe * lobe * max(squared, 0.8)));
}

// Linear light toward the eye, but for the mirrored sky. The albedo is the diffuse part alone.
vec3 lit_surface(Surface surface, vec3 reflectance, vec3 to_eye) {
  // What hides the sky is mostly ground, and gives back some light.
  vec3 diffuse = surface.openness *
                 (ambient(surface.normal) + ground_light * (1.0 - surface.openness));
  vec3 mirrored = vec3(0.0);
#ifdef KEY_LIT
  vec3 key = key_light * (max(dot(surface.normal, to_key), 0.0) * surface.lit *
                          clamp(0.55 + 4.5 * dot(surface.facing, to_key), 0.0, 1.0));
  diffuse += key;
  mirrored += surface.gloss > 0.0 ? key * highlight(surface, reflectance, to_key, to_eye) : mirrored;
#endif
#ifdef LAMPS_LIT
  float from_lamps = 0.0;
  vec3 glints = vec3(0.0);
  for (int i = 0; i < LAMPS; ++i) {
    vec4 lamp = lamp_seen_from(i, surface.at_m, surface.facing);
    // Rough things throw a low light back the way that it came, which is toward the cab.
    float square_on = max(dot(surface.normal, lamp.xyz), 0.0);
    float share = lamp.w * square_on * (2.5 - 1.6 * square_on);
    from_lamps += share;
    if (QUALITY == 2) glints += share * highlight(surface, reflectance, lamp.xyz, to_eye);
  }
  diffuse += lamp_light * (from_lamps * (0.2 + 0.8 * surface.openness));
  if (QUALITY == 2) mirrored += 0.4 * lamp_light * glints;
#endif
  return surface.albedo * diffuse + mirrored;
}

// Linear light toward the eye.
vec3 shade(Surface surface, vec3 to_eye) { return lit_surface(surface, vec3(dielectric), to_eye); }
