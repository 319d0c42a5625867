// A pane as it is seen from inside: by the dust and the water spots round its edge.

#include "lighting/light.glsl"
#include "lighting/tone.glsl"
#include "soil/material.glsl"

uniform sampler2D mottle;

in vec3 world_m;
in vec4 paint;
in vec4 own_m;
in vec3 own_facing;
in vec4 sight;

out vec4 colour;

void main() {
  vec4 spots = textureLod(mottle, soil_uv(own_m.xyz, own_facing) * vec2(9.0, 7.0), 0.0) - 0.5;
  vec3 to_eye = normalize(sight.xyz);
  vec3 up = vec3(0.0, 0.0, 1.0);
  // Dust scatters light forward, so it shows most against the sun.
  float glare = 1.0 + max(-dot(to_eye, to_key), 0.0);
  vec3 light = shade(Surface(world_m, up, up, paint.rgb, 0.0, 1.0, 0.6), to_eye);
  float film = own_m.w * own_m.w * (0.13 + 0.12 * spots.z);
  float specks = 0.12 * own_m.w * smoothstep(0.24, 0.32, spots.w);
  colour = vec4(to_scene(light), glare * (film + specks));
}
