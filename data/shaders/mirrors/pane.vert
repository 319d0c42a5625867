#include "view.glsl"

uniform mat4 osg_ModelViewMatrix;

layout(location = 0) in vec2 corner;

out vec2 uv;

void main() {
  uv = 0.5 + vec2(-0.5, 0.5) * corner;  // Left and right change over.
  gl_Position = clip_from_view * (osg_ModelViewMatrix * vec4(corner, 0.0, 1.0));
}
