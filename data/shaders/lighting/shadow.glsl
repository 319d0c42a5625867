// The key light's two shadow maps: a sharp one round the machine and a wide one.

#include "constants"
#include "lighting/disc.glsl"
#include "lighting/sources.glsl"

uniform sampler2DArrayShadow shadow_maps;
uniform sampler2DArray shadow_depths;  // The same maps, read as they are.
uniform mat4 near_from_world;          // To -1..1 across a map, and 0..1 in depth.
uniform mat4 far_from_world;
uniform vec2 shadow_texel_m;  // Near and far.
uniform float key_tangent;    // Of the key light's angular radius.

// A point in each map. It is linear, so it can be found at vertices.
mat2x3 in_shadow_maps(vec3 at_m, vec3 facing) {
  // Moving the point off its surface keeps that from shadowing itself. It is moved mostly across
  // the light, or light would leak in where things stand on the ground.
  vec3 off = (facing - 0.85 * to_key * max(dot(facing, to_key), 0.0)) * (QUALITY == 0 ? 1.0 : 1.6);
  return mat2x3((near_from_world * vec4(at_m + off * shadow_texel_m.x, 1.0)).xyz,
                (far_from_world * vec4(at_m + off * shadow_texel_m.y, 1.0)).xyz);
}

// Percentage-closer soft shadows (Fernando, 2005): the farther off the things that cast a shadow,
// the wider its edge. `tap` is a place, a map and a depth.
float soft_shadow(vec4 tap, float texel_m) {
  const int searches = QUALITY == 1 ? 3 : 10;
  const int taps = QUALITY == 1 ? 4 : 16;
  const float widest_m = QUALITY == 1 ? 0.05 : 0.14;
  // A tap to one side is brought this much nearer the light, or a slope would shadow itself.
  const float slope = 1.5;
  mat2 turn = disc_turn() / (texel_m * shadow_side_px);

  float gaps_m = 0.0;
  float found = 1e-4;
  for (int i = 0; i < searches; ++i) {
    vec2 aside_m = i == 0 ? vec2(0.0) : widest_m * on_disc(i, searches);
    ivec2 texel = ivec2(clamp(tap.xy + turn * aside_m, 0.0, 0.9999) * shadow_side_px);
    float gap_m = (tap.w - texelFetch(shadow_depths, ivec3(texel, tap.z), 0).r) * shadow_depth_m;
    float casts = step(slope * length(aside_m), gap_m);
    gaps_m += casts * gap_m;
    found += casts;
  }
  float radius_m = max(min(key_tangent * gaps_m / found, widest_m), 1.1 * texel_m);

  float lit = 0.0;
  for (int i = 0; i < taps; ++i) {
    vec2 aside = on_disc(i, taps);
    float nearer = slope * length(aside) / shadow_depth_m * (radius_m - texel_m);
    lit += texture(shadow_maps, tap + vec4(turn * aside * radius_m, 0.0, -nearer));
  }
  return lit / float(taps);
}

float key_shadow(mat2x3 in_maps, bool soft) {
#ifdef KEY_LIT
  bool is_near = max(abs(in_maps[0].x), abs(in_maps[0].y)) < 0.98;
  vec3 point = is_near ? in_maps[0] : in_maps[1];
  float beyond = is_near ? 0.0 : min(8.0 * max(abs(point.x), abs(point.y)) - 6.8, 1.0);
  vec4 tap = vec4(0.5 * point.xy + 0.5, is_near ? 0.0 : 1.0, point.z);
  return max(beyond, soft ? soft_shadow(tap, is_near ? shadow_texel_m.x : shadow_texel_m.y)
                          : texture(shadow_maps, tap));
#else
  return 1.0;
#endif
}

// 1 in full light.
float unshadowed(mat2x3 in_maps) { return key_shadow(in_maps, QUALITY > 0); }
