#include "sky/place.glsl"

uniform mat3 world_from_galaxy;
uniform float galaxy_light;

layout(location = 0) in vec2 node;
out vec2 uv;
out vec3 passes;

void main() {
  vec3 direction = world_from_galaxy * toward(node.x, 0.72 * (node.y - 0.5));
  uv = node;
  passes = galaxy_light * air_passes(direction);
  gl_Position = at_infinity(galaxy_light > 0.0 ? direction : vec3(0.0, 0.0, 1.0));
}
