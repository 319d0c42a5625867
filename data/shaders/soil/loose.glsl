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
  if (material.kind == stone) {
    relief = Relief(0.6 * relief.slope, relief.tone * (0.68 + 0.56 * material.tint), 1.0);
  }
  Surface surface = Surface(at_m, bumped(normal, relief.slope * soil_roughness(soil, 1.0)), facing,
                            soil_albedo(soil, stone_colours[material.soil].rgb, relief, 1.0),
                            soil_gloss(soil, 1.0), openness * open_overhead(from_overheads(at_m)),
                            unshadowed(in_shadow_maps(at_m, facing)));
  vec4 haze = haze_before(at_m);
  return mix(shade(surface, to_eye), haze.rgb, haze.a);
}
