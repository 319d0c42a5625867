#include "view.glsl"

layout(location = 0) in vec2 corner;

out vec3 ray;

void main() {
  ray = mat3(world_from_view) * view_point((0.5 + 0.5 * corner) * picture_px, 1.0);
  gl_Position = vec4(corner, 1.0, 1.0);
}
