#include "lighting/haze.glsl"

// As CrackVertex.
layout(location = 0) in vec4 position;

out float darkness;

void main() {
  gl_Position = clip_from_view * (view_from_world * vec4(position.xyz, 1.0));
  darkness = position.w * (1.0 - haze_before(position.xyz).a);
}
