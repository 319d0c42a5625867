#include "places/plant_card.glsl"

uniform mat4 osg_ModelViewMatrix;
uniform mat4 osg_ModelViewProjectionMatrix;

out vec3 texel;

void main() {
  mat3 axes = card_axes(transpose(mat3(osg_ModelViewMatrix))[2]);
  // The foot stays on the ground, and the crown faces the light.
  vec3 up = normalize(axes[1] + vec3(0.0, 0.0, 2.0));
  vec3 at_m = position.xyz + axes[0] * mapping.z + up * mapping.w;
  gl_Position = osg_ModelViewProjectionMatrix * vec4(at_m, 1.0);
  texel = vec3(mapping.xy, position.w);
}
