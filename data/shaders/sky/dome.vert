#include "lighting/tone.glsl"
#include "sky/place.glsl"

layout(location = 0) in vec2 node;
out vec3 shown;

void main() {
  // The rows crowd toward the horizon, where the colour changes fastest.
  float row = 1.05 * node.y - 0.05;
  const float lowest = radians(-11.0);
  vec3 direction = toward(node.x, row < 0.0 ? -20.0 * lowest * row : 0.25 * turn * row * (0.2 + 0.8 * row));
  shown = to_scene(air_colour(direction));
  gl_Position = at_infinity(direction);
}
