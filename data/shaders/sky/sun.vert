#include "sky/place.glsl"

uniform mat3 world_from_disc;
uniform float tangent;

layout(location = 0) in vec2 corner;
out vec2 in_glare;
out vec2 in_radii;

void main() {
  float glare = 0.1 + 8.0 * tangent;
  in_glare = corner;
  in_radii = corner * glare / tangent;
  gl_Position = at_infinity(world_from_disc * vec3(corner * glare, -1.0));
}
