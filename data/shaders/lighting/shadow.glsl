// Two shadow maps side by side in one texture: a sharp one round the machine and a wide one.

#include "constants"

uniform sampler2DShadow shadow_maps;
uniform mat4 near_from_world;  // To -1..1 across a map, and 0..1 in depth.
uniform mat4 far_from_world;
uniform vec2 shadow_texel_m;  // Near and far.

// A point in each map. It is linear, so it can be found at vertices.
mat2x3 in_shadow_maps(vec3 at_m, vec3 facing) {
  // Lifting the point off its surface keeps that from shadowing itself.
  vec2 lift_m = shadow_texel_m * (QUALITY == 0 ? 1.0 : 2.2);
  return mat2x3((near_from_world * vec4(at_m + facing * lift_m.x, 1.0)).xyz,
                (far_from_world * vec4(at_m + facing * lift_m.y, 1.0)).xyz);
}

// 1 in full light.
float unshadowed(mat2x3 in_maps) {
  bool is_near = max(abs(in_maps[0].x), abs(in_maps[0].y)) < 0.985;
  vec3 point = is_near ? in_maps[0] : in_maps[1];
  float beyond = is_near ? 0.0 : min(8.0 * max(abs(point.x), abs(point.y)) - 6.8, 1.0);
  vec3 tap = vec3(0.25 * point.x + (is_near ? 0.25 : 0.75), 0.5 * point.y + 0.5, point.z);

#if QUALITY == 0
  float lit = textureLod(shadow_maps, tap, 0.0);
#else
  const int taps = QUALITY == 1 ? 4 : 10;
  const float reach = QUALITY == 1 ? 1.2 : 2.2;
  const vec2 texel = vec2(0.5, 1.0) / shadow_side_px;
  float lit = 0.0;
  for (int i = 0; i < taps; ++i) {
    float turn = 2.39996 * float(i);  // The golden angle spreads them evenly over a disc.
    vec2 offset = vec2(cos(turn), sin(turn)) * reach * sqrt((float(i) + 0.5) / float(taps));
    lit += textureLod(shadow_maps, tap + vec3(offset * texel, 0.0), 0.0) / float(taps);
  }
#endif
  return max(lit, beyond);
}
