#include "sky/body.glsl"
#include "sky/place.glsl"

layout(location = 0) in vec2 node;
out vec2 disc;  // 1 at the planet's outline.
out vec3 air;
out vec3 passes;

void main() {
  // Past the halo, by enough that the polygon holds the circle and its smoothed edge.
  float reach = 1.008 * (1.0 + halo_height) + 0.003 / tangent;
  disc = toward(node.x, 0.0).xy * node.y * reach;
  vec3 ray = world_from_disc * vec3(disc * tangent, -1.0);
  air = air_colour(normalize(ray));
  passes = air_passes(normalize(ray));
  gl_Position = at_infinity(ray);
}
