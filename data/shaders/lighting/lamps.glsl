// The machines' work lights. The first SHADOWED_LAMPS of them each have a shadow map.

#include "constants"
#include "lighting/disc.glsl"

uniform vec3 lamp_light;
uniform vec4 lamp_at_m[LAMP_SLOTS];  // And its strength.
uniform vec3 lamp_aim[LAMP_SLOTS];
uniform vec3 lamp_right[LAMP_SLOTS];
uniform sampler2DArrayShadow lamp_maps;

// 1 where the lamp shines on a point.
float lamp_shadow(int lamp, vec3 from_lamp_m, vec3 facing) {
  const int taps = QUALITY == 2 ? 8 : 1;
  const float reach_px = 2.5;
  const float lift = (QUALITY == 2 ? 2.4 : 0.9) * 2.0 * lamp_tangent / lamp_side_px;
  from_lamp_m += facing * (lift * dot(from_lamp_m, lamp_aim[lamp]));
  float per_m = 1.0 / max(dot(from_lamp_m, lamp_aim[lamp]), lamp_near_m);
  vec2 across_m = vec2(dot(from_lamp_m, lamp_right[lamp]),
                       dot(from_lamp_m, cross(lamp_right[lamp], lamp_aim[lamp])));
  float depth = (1.0 - lamp_near_m * per_m) * (lamp_far_m / (lamp_far_m - lamp_near_m));
  vec4 tap = vec4(0.5 + across_m * per_m * (0.5 / lamp_tangent), lamp, min(depth, 1.0));
  if (taps == 1) return texture(lamp_maps, tap);

  mat2 turn = disc_turn() * (reach_px / lamp_side_px);
  float lit = 0.0;
  for (int i = 0; i < taps; ++i) {
    lit += texture(lamp_maps, tap + vec4(turn * on_disc(i, taps), 0.0, 0.0));
  }
  return lit / float(taps);
}

// The way to a lamp, and in w the share of lamp_light that comes from it.
vec4 lamp_seen_from(int lamp, vec3 at_m, vec3 facing) {
  vec3 from_lamp_m = at_m - lamp_at_m[lamp].xyz;
  float squared_m2 = dot(from_lamp_m, from_lamp_m);
  vec3 to_lamp = -from_lamp_m * inversesqrt(squared_m2);
  // It has died away at the edge of its map.
  const float edge = inversesqrt(1.0 + lamp_tangent * lamp_tangent);
  float beam = max(-dot(to_lamp, lamp_aim[lamp]) - edge, 0.0) / (1.0 - edge);
  beam *= beam;
  // Its reflector throws a core of light far ahead.
  if (QUALITY > 0) beam *= 1.0 + min(0.008 * squared_m2, 1.2);
  if (lamp < SHADOWED_LAMPS) beam *= lamp_shadow(lamp, from_lamp_m, facing);
  // Some light is scattered all round. A lamp is wide, so it does not grow without limit nearby.
  const float scattered = 0.02;
  return vec4(to_lamp, lamp_at_m[lamp].w * (beam + scattered) / (squared_m2 + 60.0));
}
