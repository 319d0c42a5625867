#include "lighting/tone.glsl"
#include "soil/material.glsl"
#include "solids/reflection.glsl"

uniform sampler2D mottle;
uniform vec3 dirt_colour;

in vec3 world_m;
in vec4 facing;
in vec4 paint;
in vec4 own_m;
in vec3 own_facing;
in vec4 haze;

out vec4 colour;

const float mottle_m = 3.1;

void main() {
  vec3 to_eye = eye_m - world_m;
  float distance_m = length(to_eye);
  to_eye /= distance_m;
  vec3 normal = normalize(facing.xyz);

  // A film of dust everywhere, and crusts of mud where there is most dirt.
  vec4 patches = textureLod(mottle, soil_uv(own_m.xyz, own_facing) / mottle_m,
                            log2(distance_m / focal_px * relief_px / mottle_m)) - 0.5;
  float dirt = own_m.w;
  float film = clamp(dirt * (0.5 + 0.9 * patches.z), 0.0, 1.0);
  float crust = smoothstep(0.62, 0.8, dirt + 0.75 * patches.z + 0.45 * patches.w) * min(5.0 * dirt, 1.0);
  float clean = (1.0 - film) * (1.0 - 0.85 * crust);
  vec3 soiling = dirt_colour * (1.15 - 0.4 * crust + 0.7 * patches.w);
  float metal = max(paint.a, 0.0) * clean;
  float gloss = facing.w * (0.35 + 0.65 * clean);

  vec3 albedo = mix(soiling, paint.rgb, clean);
  vec3 light = shade(Surface(world_m, normal, normal, albedo * (1.0 - 0.75 * metal), gloss, 1.0), to_eye);
  light += reflection(normal, to_eye, gloss) * mix(vec3(gloss * fresnel(normal, to_eye)), albedo, metal);
  light += paint.rgb * max(-paint.a, 0.0);
  colour = vec4(tone_map(mix(light, haze.rgb, haze.a)), 1.0);
}
