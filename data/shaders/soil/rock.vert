#include "hash.glsl"
#include "view.glsl"

uniform mat4 osg_ModelViewMatrix;
uniform mat4 osg_ProjectionMatrix;

layout(location = 0) in vec4 on_ball;
// As Rock.
layout(location = 1) in vec4 ball;
layout(location = 2) in vec4 traits;
layout(location = 3) in vec4 attitude;

out vec3 offset_m;  // From its centre, in the world's axes.
flat out vec3 centre_m;
flat out vec4 rock;  // Its traits, with its tint for its seed.
flat out vec2 uv_offset;
flat out mat2x3 slab_axes;  // The way that it slid, and its broad faces' normal; 0 on other rocks.

vec3 turned(vec3 point) {
  return point + 2.0 * cross(attitude.xyz, cross(attitude.xyz, point) + attitude.w * point);
}

void main() {
  uint seed = uint(traits.x);
  vec3 lot = hash3(seed);
  // Planes chip the ball, and then it is flattened and turned.
  vec3 point = on_ball.xyz * (1.0 - 0.2 * hash3(ivec3(on_ball.xyz * 9.0), seed).x);
  // Soil breaks more sharply than stones, which have been rolled.
  bool broken = QUALITY > 0 && traits.z != 1.0;
  for (uint i = 0u; i < (QUALITY == 0 ? 4u : 6u); ++i) {
    vec3 plane = normalize(hash3(seed + 31u * i + 5u) - 0.4999);
    point -= plane * max(dot(point, plane) - (broken ? 0.36 + 0.05 * float(i) : i < 4u ? 0.55 : 1.0), 0.0);
  }
  bool slab = traits.z == 2.0;
  point = random_rotation(seed) * (slab ? mix(point, on_ball.xyz, 0.3)
                                        : point * vec3(1.0, 0.75 + 0.25 * lot.x, 0.6 + 0.3 * lot.y));
  if (slab) {
    // Two shear planes cut it, and its edges are torn.
    float thick = 0.2 + 0.12 * lot.y;
    point.z = clamp(point.z, -thick, thick);
    point.x = clamp(point.x, -0.45 - 0.3 * lot.x + 0.25 * point.y, 0.4 + 0.3 * lot.z + point.z);
#if QUALITY > 0
    // It is soft, and has curled on the steel.
    point.z += 0.4 * point.x * point.x - 0.25 * point.y * point.y;
    point.xy *= 1.15;
#endif
    point = turned(point);
  }
  slab_axes = float(slab) * mat2x3(turned(vec3(1.0, 0.0, 0.0)), turned(vec3(0.0, 0.0, 1.0)));

  vec4 centre = osg_ModelViewMatrix * vec4(ball.xyz, 1.0);
  vec3 offset = mat3(osg_ModelViewMatrix) * point * ball.w;
  gl_Position = osg_ProjectionMatrix * (centre + vec4(offset, 0.0));
  offset_m = mat3(world_from_view) * offset;
  centre_m = (world_from_view * centre).xyz;
  rock = vec4(lot.z, traits.yzw);
  uv_offset = lot.xy;
}
