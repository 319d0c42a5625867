// Two shadow maps side by side in one texture: a sharp one round the machine and a wide one.

uniform sampler2DShadow shadow_maps;
uniform mat4 near_from_world;  // To -1..1 across a map, and 0..1 in depth.
uniform mat4 far_from_world;
uniform vec2 shadow_texel_m;  // Near and far.
uniform float shadow_side_px;

// 1 in full light.
float unshadowed(vec3 at_m, vec3 normal) {
  // Lifting the point off its surface keeps that from shadowing itself.
  const float lift = QUALITY == 0 ? 1.0 : 2.2;
  vec3 near = (near_from_world * vec4(at_m + normal * (lift * shadow_texel_m.x), 1.0)).xyz;
  vec3 far = (far_from_world * vec4(at_m + normal * (lift * shadow_texel_m.y), 1.0)).xyz;
  bool is_near = max(abs(near.x), abs(near.y)) < 0.985;
  vec3 point = is_near ? near : far;
  float beyond = is_near ? 0.0 : smoothstep(0.85, 0.98, max(abs(far.x), abs(far.y)));
  vec3 tap = vec3(0.25 * point.x + (is_near ? 0.25 : 0.75), 0.5 * point.y + 0.5, point.z);

#if QUALITY == 0
  float lit = textureLod(shadow_maps, tap, 0.0);
#else
  const int taps = QUALITY == 1 ? 4 : 10;
  const float reach = QUALITY == 1 ? 1.2 : 2.2;
  vec2 texel = vec2(0.5, 1.0) / shadow_side_px;
  float lit = 0.0;
  for (int i = 0; i < taps; ++i) {
    float turn = 2.39996 * float(i);  // The golden angle spreads them evenly over a disc.
    vec2 offset = vec2(cos(turn), sin(turn)) * reach * sqrt((float(i) + 0.5) / float(taps));
    lit += textureLod(shadow_maps, tap + vec3(offset * texel, 0.0), 0.0) / float(taps);
  }
#endif
  return max(lit, beyond);
}
