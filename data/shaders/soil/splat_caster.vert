#include "sprite.glsl"

uniform mat4 osg_ModelViewMatrix;
uniform mat4 osg_ProjectionMatrix;

layout(location = 0) in vec4 ball;

out vec2 corner;

void main() {
  // Set back from the light, or a heap would shadow itself and look darker than settled spoil.
  const float set_back = 2.2;
  corner = sprite_corner();
  vec4 centre = osg_ModelViewMatrix * vec4(ball.xyz, 1.0);
  // Mirrored, as casters are drawn from behind.
  gl_Position = osg_ProjectionMatrix * (centre + ball.w * vec4(corner.yx, -set_back, 0.0));
}
