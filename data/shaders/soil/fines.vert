#include "lighting/haze.glsl"
#include "lighting/light.glsl"
#include "lighting/tone.glsl"
#include "soil/material.glsl"
#include "sprite.glsl"

// As Speck.
layout(location = 0) in vec4 ball;
layout(location = 1) in vec4 trail;
layout(location = 2) in vec4 traits;

out vec2 corner;
out vec4 tint;
flat out vec3 cloud;  // Its kind, and where in the mottle.

const float crumb = 0.0, sheet = 2.0, smoke = 3.0;

void main() {
  vec3 centre = (view_from_world * vec4(ball.xyz, 1.0)).xyz;
  mat3 axes = facing_eye(centre);
  corner = sprite_corner();

  // Drawn out along its motion, and never thinner than a pixel: both make it fainter instead.
  vec2 streak_m = ((mat3(view_from_world) * trail.xyz) * axes).xy + vec2(0.0, 1e-5);
  vec2 along = normalize(streak_m);
  float width_m = max(ball.w, 0.7 * -centre.z / focal_px);
  float length_m = width_m + length(streak_m);
  vec2 offset_m = along * corner.y * length_m + vec2(along.y, -along.x) * corner.x * width_m;
  gl_Position = clip_from_view * vec4(centre + axes * vec3(offset_m, 0.0), 1.0);

  bool dust = traits.y != crumb && traits.y != sheet;
  vec3 at_m = ball.xyz + mat3(world_from_view) * (axes * vec3(0.5 * offset_m, 0.0));
  vec3 to_eye = normalize(eye_m - at_m);
  // A crumb is lit as a ball is from this side, and dust scatters light all round.
  vec3 normal =
      normalize(dust ? to_key + vec3(0, 0, 0.6) : to_eye + 0.9 * to_key + vec3(0, 0, 0.2));
  vec4 soil = soil_colours[int(traits.x)];
  Relief relief = Relief(vec2(0.0), dust ? 1.25 : 0.45 + 0.65 * traits.z, 0.0);
  if (traits.y == sheet) relief.tone = 0.78 + 0.22 * traits.z;
  vec3 albedo = soil_albedo(soil, soil.rgb, relief, dust ? 0.0 : 1.0);
  if (traits.y == smoke) albedo = vec3(mix(0.25, 0.025, traits.w));
  // Light gets some way into a sheet.
  float lit = unshadowed(in_shadow_maps(at_m + (traits.y == sheet ? 0.2 : 0.0) * to_key, to_key));
  if (traits.y == sheet) lit = 0.3 + 0.7 * lit;
  vec3 light = shade(Surface(at_m, normal, to_key, albedo, 0.0, 1.0, lit), to_eye);
  vec4 haze = haze_before(at_m);
  float spread = traits.y == sheet ? 1.0 : ball.w / sqrt(width_m * length_m);
  tint = vec4(to_scene(mix(light, haze.rgb, haze.a)), trail.w * spread);
  cloud = vec3(traits.y, traits.z, fract(17.0 * traits.z));
}
