#include "lighting/tone.glsl"
#include "solids/reflection.glsl"

in vec3 world_m;
in vec4 facing;
in vec4 paint;
in vec4 sight;

out vec4 colour;

void main() {
  const float tint = 0.3;
  vec3 to_eye = normalize(sight.xyz);
  vec3 normal = normalize(facing.xyz);
  float mirror = 0.1 + fresnel(normal, to_eye);
  // Panes bow a little, so that the sky shows in their upper part.
  Surface pane = Surface(world_m, normal, normal, paint.rgb, facing.w, 1.0, 1.0);
  vec3 light = mirror * reflection(normalize(normal + vec3(0.0, 0.0, 0.2)), to_eye, 0.75) +
               tint * shade(pane, to_eye);
  float opacity = min(tint + mirror, 1.0);
  colour = vec4(to_scene(light / opacity), opacity);
}
