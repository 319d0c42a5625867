#include "hash.glsl"
#include "soil/buffers.glsl"
#include "soil/material.glsl"
#include "view.glsl"

uniform sampler2D ball_sprite;  // The point of a unit ball that is seen at each place.

in vec2 corner;
flat in mat3 world_from_sprite;
flat in vec4 depth_of;
flat in vec4 clearance_of;
flat in vec4 mapping;
flat in vec4 shape;
flat in float material;

layout(location = 0) out float depth_m;
layout(location = 1) out vec4 uv;
layout(location = 2) out vec4 normal;

void main() {
  vec3 point = 2.0 * textureLod(ball_sprite, 0.5 + 0.5 * corner, 0.0).xyz - 1.0;
  // All that follows is a function of the direction in the world, so none of it moves with the eye.
  vec3 outward = world_from_sprite * point;

  // The ball is broken into facets, some of which are missing at its rim.
  const mat3 askew = mat3(0.96, 1.1, -0.6, -1.1, 0.4, -1.05, -0.6, 1.05, 1.0);
  vec3 facet = hash3(ivec3(askew * outward + shape.xyz), 0u);
  if (dot(corner, corner) > 1.0 - shape.w * facet.z) discard;

  depth_m = dot(depth_of, vec4(point, 1.0));
  gl_FragDepth = window_depth(depth_m);
  float clearance = dot(clearance_of, vec4(point, 1.0));
  vec2 uv_m = soil_uv(outward * mapping.z, outward) + mapping.xy;
  uv = vec4(uv_m / uv_range_m, 1.4 * clearance, mapping.w);
  normal = vec4(0.5 + 0.5 * normalize(outward + 1.3 * (facet - 0.5)), material);
}
