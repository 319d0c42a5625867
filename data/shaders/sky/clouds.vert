#include "lighting/tone.glsl"
#include "sky/place.glsl"

uniform vec3 cloud_light;
uniform float cloud_shift;

layout(location = 0) in vec2 node;
out vec3 on_layer;
out vec4 shown;

void main() {
  vec3 direction = toward(node.x, 0.25 * turn * node.y * (0.15 + 0.85 * node.y));
  // The layer curves down to the horizon; the fragment shader divides by z.
  on_layer = vec3(0.075 * direction.xy, direction.z + 0.06);
  on_layer.y += cloud_shift * on_layer.z;
  float forward = exp(-3.0 * (1.0 - dot(direction, air_to_sun)));
  vec3 passes = air_passes(direction);
  shown.rgb = to_scene(0.75 * air_colour(direction) + cloud_light * passes * (0.75 + 1.5 * forward));
  shown.a = 0.85 * smoothstep(0.0, 0.05, direction.z) * (1.0 - 0.8 * smoothstep(0.08, 0.4, direction.z));
  gl_Position = at_infinity(direction);
}
