#include "lighting/tone.glsl"
#include "solids/reflection.glsl"

uniform sampler2D artwork;  // Colour times cover, and cover.

in vec3 world_m;
in vec4 facing;
in vec4 paint;
in vec4 haze;
in vec4 sight;
in mat2x3 in_maps;

out vec4 colour;

void main() {
  vec4 ink = texture(artwork, paint.rg, -0.6);
  vec3 normal = normalize(facing.xyz);
  vec3 albedo = 0.012 + 0.76 * ink.rgb / max(ink.a, 0.01);
  Surface surface = Surface(world_m, normal, normal, albedo, facing.w, 1.0, unshadowed(in_maps));
  vec3 light = shade(surface, 0.0, normalize(sight.xyz));
  colour = vec4(to_scene(mix(light, haze.rgb, haze.a)), ink.a);
}
