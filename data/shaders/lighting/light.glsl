// The one lighting model: sun or planet with shadows, sky, bounce from the ground, work lights.
// Fill a Surface, and write to_scene(mix(shade(surface, to_eye), haze.rgb, haze.a)). For paint and
// metal there is shade(surface, metal, to_eye) in solids/reflection.glsl. The light's own values
// (to_key, key_light, sky_light, ground_light) change during a run, so no constant may hold them.

#include "constants"
#include "lighting/shadow.glsl"

struct Surface {
  vec3 at_m;
  vec3 normal;  // With its bumps.
  vec3 facing;  // Without them.
  vec3 albedo;
  float gloss;     // 1 less its roughness: 0 is matt, and 1 a mirror.
  float openness;  // Share of the sky that it sees.
  float lit;       // 0 in shadow.
};

#if LAMPS > 0
uniform vec3 lamp_at_m[LAMPS];
uniform vec3 lamp_aim[LAMPS];

vec3 lamplight(Surface surface) {
  float sum = 0.0;
  for (int i = 0; i < LAMPS; ++i) {
    vec3 to_lamp = lamp_at_m[i] - surface.at_m;
    float squared_m2 = dot(to_lamp, to_lamp);
    to_lamp *= inversesqrt(squared_m2);
    float beam = smoothstep(0.55, 1.0, -dot(to_lamp, lamp_aim[i]));
    // A lamp is wide, so it does not grow without limit nearby.
    sum += (beam * beam + 0.015) * max(dot(surface.normal, to_lamp), 0.0) / (squared_m2 + 32.0);
  }
  return lamp_light * sum;
}
#endif

// The sun's glint, from the GGX distribution.
float glint(Surface surface, vec3 to_eye) {
  float rough = 1.0 - 0.9 * surface.gloss;
  float spread = rough * rough * rough * rough;
  float aligned = dot(surface.normal, normalize(to_eye + to_key));
  float lobe = aligned * aligned * (spread - 1.0) + 1.0;
  return 0.02 * surface.gloss * spread / (lobe * lobe);
}

// What a surface that faces this way gets from the sky and the ground.
vec3 ambient(vec3 normal) {
  return mix(ground_light, sky_light, 0.5 + 0.5 * normal.z) +
         fill_light * max(dot(normal, to_fill), 0.0);
}

// Linear light toward the eye.
vec3 shade(Surface surface, vec3 to_eye) {
  float sunlit = max(dot(surface.normal, to_key), 0.0) *
                 clamp(0.55 + 4.5 * dot(surface.facing, to_key), 0.0, 1.0) * surface.lit;
  // What hides the sky is mostly ground, and gives back some light.
  vec3 light = key_light * sunlit + ambient(surface.normal) * surface.openness +
               ground_light * surface.openness * (1.0 - surface.openness);
#if LAMPS > 0
  light += lamplight(surface) * sqrt(surface.openness);
#endif
  return surface.albedo * light +
         key_light * (surface.gloss > 0.0 ? sunlit * glint(surface, to_eye) : 0.0);
}
