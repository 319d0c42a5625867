#include "lighting/haze.glsl"
#include "lighting/light.glsl"
#include "places/night.glsl"
#include "places/plant_card.glsl"

out vec4 texel;  // And how far its crown is turned to the sun.
out vec3 in_shade;
out vec3 from_key;
out vec4 from_air;  // And its glow.

void main() {
  vec3 to_eye = normalize(eye_m - position.xyz);
  // It stays upright, and leans back only for an eye that is well above it.
  mat3 axes = card_axes(normalize(vec3(to_eye.xy, max(to_eye.z - 0.3, 0.0))));
  vec3 at_m = position.xyz + axes * vec3(mapping.zw, 0.0);
  gl_Position = clip_from_view * (view_from_world * vec4(at_m, 1.0));

  vec3 facing = axes * normal.xyz;
  texel = vec4(mapping.xy, position.w, 0.42 + 0.5 * dot(facing, to_key));
  vec4 haze = haze_before(at_m);
  vec3 albedo = 0.6 * (1.0 - haze.a) * paint.rgb;
  facing = normalize(axes[2] + vec3(0.0, 0.0, 1.0));
  in_shade = shade(Surface(at_m, facing, facing, 0.85 * albedo, 0.0, 1.0, 0.0), to_eye);
#ifdef KEY_LIT
  from_key = albedo * key_light;
#else
  from_key = vec3(0.0);
#endif
  from_air = vec4(haze.rgb * haze.a, 4.0 * paint.a * lights_on * (1.0 - haze.a));
}
