// Shades a grain, a clod or a stone, with the ground's own material and lighting.

#include "lighting/haze.glsl"
#include "lighting/light.glsl"
#include "lighting/overhead.glsl"
#include "lighting/tone.glsl"
#include "soil/buffers.glsl"
#include "soil/material.glsl"

vec3 shade_loose(vec3 at_m, vec3 facing, vec3 normal, vec2 uv_m, Material material, float openness,
                 float tone) {
  vec3 to_eye = eye_m - at_m;
  float distance_m = length(to_eye);
  to_eye /= distance_m;
  vec4 soil = soil_colours[material.soil];
  Relief relief = relief_at(uv_m, float(material.soil), material.kind == grain,
                            footprint_m(distance_m / focal_px, facing, to_eye));
  relief.tone *= tone;
  vec3 stones = stone_colours[material.soil].rgb;
  float gloss = soil_gloss(soil, 1.0);
  if (material.kind == stone) {
    relief = Relief(0.6 * relief.slope, relief.tone * (0.6 + 0.72 * material.tint), 1.0);
    // Some are rusty, and some are slate.
    stones *= 1.0 + vec3(0.3, 0.0, -0.36) * (fract(3.0 * material.tint + 0.3) - 0.45);
  } else if (material.kind == smear) {
    relief = Relief(0.35 * relief.slope, relief.tone * (0.92 + 0.12 * material.tint), 0.0);
    gloss = smeared_gloss(soil);
  }
  Surface surface = Surface(at_m, bumped(normal, relief.slope * soil_roughness(soil, 1.0)), facing,
                            soil_albedo(soil, stones, relief, 1.0), gloss,
                            openness * open_overhead(from_overheads(at_m)),
                            unshadowed(in_shadow_maps(at_m, facing)));
  vec4 haze = haze_before(at_m);
  return mix(shade(surface, to_eye), haze.rgb, haze.a);
}
