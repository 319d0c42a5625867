#include "lighting/tone.glsl"
#include "soil/material.glsl"
#include "solids/reflection.glsl"

uniform sampler2D mottle;

in vec3 world_m;
in vec4 facing;
in vec4 paint;
in vec4 own_m;
in vec3 own_facing;
in vec4 haze;
in vec4 sight;
in mat2x3 in_maps;

out vec4 colour;

const float mottle_m = 1.9;

void main() {
  float distance_m = length(sight.xyz);
  vec3 to_eye = sight.xyz / distance_m;
  vec3 normal = normalize(facing.xyz);

  // A film of dust, thickest on what faces up, and crusts of dried mud where there is most dirt.
  // Both run in streaks down a side.
  vec2 uv = soil_uv(own_m.xyz * vec3(1.0, 1.0, 0.55), own_facing) / mottle_m;
  vec4 patches = textureLod(mottle, uv, mip_level(distance_m * sight.w / mottle_m)) - 0.5;
  float dirt = own_m.w;
  float film = clamp(dirt * (0.5 + 0.25 * own_facing.z + 0.7 * patches.z), 0.0, 1.0);
  float crust =
      smoothstep(0.52, 1.05, dirt + 0.55 * patches.z + 0.45 * patches.w) * min(3.0 * dirt, 1.0);
  float clean = (1.0 - film) * (1.0 - 0.85 * crust);
  vec3 soiling =
      soil_albedo(vec4(dirt_colour, 0.0), dirt_colour, mean_relief, 0.0) * (1.0 + patches.w);
  float metal = max(paint.a, 0.0) * clean;
  // An edge that turns within a pixel or two is dulled, or it would sparkle.
  vec3 turn = fwidth(normal);
  float gloss = facing.w * (0.35 + 0.65 * clean) / (1.0 + 2.0 * dot(turn, turn));

  // No paint gives back all the light of its colour, and none is quite black.
  vec3 albedo = mix(soiling, 0.012 + 0.76 * paint.rgb, clean);
  Surface surface = Surface(world_m, normal, normal, albedo, gloss, 1.0, unshadowed(in_maps));
  vec3 light = shade(surface, metal, to_eye) + paint.rgb * max(-paint.a, 0.0);
  colour = vec4(to_scene(mix(light, haze.rgb, haze.a)), 1.0);
}
