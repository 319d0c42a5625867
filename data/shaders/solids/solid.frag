// SKIN is as Workshop::Skin.

#include "lighting/tone.glsl"
#include "soil/material.glsl"
#include "solids/reflection.glsl"

uniform sampler2D mottle;

#include "solids/finish.glsl"
#if SKIN == 2
#include "solids/coat.glsl"
#endif

in vec3 world_m;
in vec4 facing;
in vec4 paint;
in vec4 own_m;
in vec3 own_facing;
in vec4 haze;
in vec4 sight;
in mat2x3 in_maps;

out vec4 colour;

vec4 mottle_at(vec2 uv_m, float pixel_m, float repeat_m) {
  return textureLod(mottle, uv_m / repeat_m, mip_level(pixel_m / repeat_m)) - 0.5;
}

void main() {
  float distance_m = length(sight.xyz);
  float pixel_m = distance_m * sight.w;
  vec3 to_eye = sight.xyz / distance_m;
  vec3 normal = normalize(facing.xyz);
  vec3 turn = fwidth(normal);
  float dirt = own_m.w;

  // No paint gives back all the light of its colour, and none is quite black.
  Finish finish = Finish(0.012 + 0.76 * paint.rgb, facing.w, max(paint.a, 0.0), vec2(0.0));
  vec2 uv_m = soil_uv(own_m.xyz, own_facing);
  vec4 patches = mottle_at(uv_m * vec2(1.0, abs(own_facing.z) > 0.6 ? 1.0 : 0.55), pixel_m, 1.9);
#if SKIN == 0
  weather(finish, dirt, own_facing.z, patches);
#elif QUALITY == 0
  finish.albedo *= 1.0 - 0.2 * dirt;
#else
  // Rain draws dirt down a side.
  vec2 drawn = abs(own_facing.z) > 0.6 ? vec2(1.0) : vec2(1.0, 0.05);
  wear(finish, dirt, length(turn) / length(fwidth(own_m.xyz)), patches,
       mottle_at(uv_m, pixel_m, 0.23), mottle_at(uv_m * drawn, pixel_m, 0.9).w, pixel_m);
#endif
  vec3 bumpy = normal;
#if SKIN == 2
  add_coat(finish, own_m.xyz, own_facing, dirt, patches, uv_m, pixel_m);
  if (QUALITY > 0) bumpy = bumped(normal, finish.slope);
#endif

  // An edge that turns within a pixel or two is dulled, or it would sparkle.
  float gloss = finish.gloss / (1.0 + 2.0 * dot(turn, turn));
  Surface surface = Surface(world_m, bumpy, normal, finish.albedo, gloss, 1.0, unshadowed(in_maps));
  vec3 light = shade(surface, finish.metal, to_eye);
#if QUALITY > 0
  // Bright paint is held back from the top of the tone curve, where it would lose its hue.
  light /= 1.0 + 0.45 * max(max(light.r, max(light.g, light.b)) - 0.55, 0.0);
#endif
  light += paint.rgb * max(-paint.a, 0.0);
  colour = vec4(to_scene(mix(light, haze.rgb, haze.a)), 1.0);
}
