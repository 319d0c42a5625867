#include "sky/body.glsl"
#include "sky/place.glsl"

layout(location = 0) in vec2 node;
out vec3 point;
out vec3 air;
out vec3 passes;

void main() {
  point = toward(node.x, 0.0).xzy * mix(ring_inner, ring_outer, node.y) * body_from_disc;
  vec3 ray = world_from_disc * (point - vec3(0.0, 0.0, secant / tangent));
  air = air_colour(normalize(ray));
  passes = air_passes(normalize(ray));
  gl_Position = at_infinity(ray);
}
