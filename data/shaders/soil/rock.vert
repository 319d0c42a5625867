#include "hash.glsl"
#include "view.glsl"

uniform mat4 osg_ModelViewMatrix;
uniform mat4 osg_ProjectionMatrix;

layout(location = 0) in vec4 on_ball;
// As Rock.
layout(location = 1) in vec4 ball;
layout(location = 2) in vec4 traits;

out vec3 offset_m;  // From its centre, in the world's axes.
flat out vec3 centre_m;
flat out vec4 rock;  // Its traits, with its tint for its seed.
flat out vec2 uv_offset;

void main() {
  uint seed = uint(traits.x);
  vec3 lot = hash3(seed);
  // Planes chip the ball, and then it is flattened and turned.
  vec3 point = on_ball.xyz * (1.0 - 0.2 * hash3(ivec3(on_ball.xyz * 9.0), seed).x);
  for (uint i = 0u; i < 4u; ++i) {
    vec3 plane = normalize(hash3(seed + 31u * i + 5u) - 0.4999);
    point -= plane * max(dot(point, plane) - 0.55, 0.0);
  }
  point *= vec3(1.0, 0.75 + 0.25 * lot.x, 0.6 + 0.3 * lot.y) * ball.w;

  vec4 centre = osg_ModelViewMatrix * vec4(ball.xyz, 1.0);
  vec3 offset = mat3(osg_ModelViewMatrix) * (random_rotation(seed) * point);
  gl_Position = osg_ProjectionMatrix * (centre + vec4(offset, 0.0));
  offset_m = mat3(world_from_view) * offset;
  centre_m = (world_from_view * centre).xyz;
  rock = vec4(lot.z, traits.yzw);
  uv_offset = lot.xy;
}
