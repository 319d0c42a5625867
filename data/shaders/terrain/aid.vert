// The ground's mesh again, cut to a rectangle.

#include "view.glsl"

uniform vec4 area_m;  // West, south, east and north.

// As GroundVertex.
layout(location = 0) in vec4 position;

out vec3 at_m;

void main() {
  at_m = position.xyz;
  gl_Position = clip_from_view * (view_from_world * vec4(at_m, 1.0));
  gl_ClipDistance[0] = at_m.x - area_m.x;
  gl_ClipDistance[1] = at_m.y - area_m.y;
  gl_ClipDistance[2] = area_m.z - at_m.x;
  gl_ClipDistance[3] = area_m.w - at_m.y;
}
