#include "hash.glsl"
#include "soil/buffers.glsl"
#include "soil/material.glsl"
#include "view.glsl"

uniform sampler2D ball_sprite;  // The point of a unit ball that is seen at each place.

in vec2 corner;
flat in mat3 world_from_sprite;
flat in mat3 block_from_sprite;
flat in vec4 depth_of;
flat in vec4 footing;
flat in vec4 mapping;
flat in vec4 look;

layout(location = 0) out float depth_m;
layout(location = 1) out vec4 uv;
layout(location = 2) out vec4 normal;

void main() {
  vec3 on_ball = 2.0 * textureLod(ball_sprite, 0.5 + 0.5 * corner, 0.0).xyz - 1.0;

  // A soil that comes out in lumps has flat faces: the ball is cut by a block.
  vec3 start = block_from_sprite * vec3(corner, 0.0);
  vec3 per_unit = 1.0 / block_from_sprite[2];
  vec3 enters = abs(per_unit) - start * per_unit;
  vec3 leaves = -abs(per_unit) - start * per_unit;
  float front = min(min(enters.x, enters.y), min(enters.z, on_ball.z));
  float back = max(max(leaves.x, leaves.y), max(leaves.z, -on_ball.z));
  vec3 point = vec3(corner, front);
  vec3 face = (vec3(equal(enters, vec3(front))) * sign(per_unit)) * block_from_sprite;

  // All that follows is a function of the point in the world, so none of it moves with the eye.
  vec3 offset = world_from_sprite * point;
  vec3 facing = world_from_sprite * normalize(point + 2.0 * face);
  // Chips are missing from it, and show where it is thin.
  const mat3 askew = mat3(2.1, 2.4, -1.3, -2.4, 0.9, -2.3, -1.3, 2.3, 2.2);
  vec3 chip = hash3(ivec3(askew * offset + 8.0), uint(look.x));
  if (front - back < 0.02 + 2.0 * look.y * chip.z * chip.z || dot(corner, corner) > 1.0) discard;

  depth_m = dot(depth_of, vec4(point, 1.0));
  gl_FragDepth = window_depth(depth_m);
  // Toward the ground it takes the ground's normal.
  float clear = clamp(look.w * (dot(footing.xyz, offset) + footing.w), 0.0, 1.0);
  vec2 uv_m = soil_uv(offset * mapping.z, facing) + mapping.xy;
  uv = vec4(uv_m / uv_range_m, clear, mapping.w);
  vec3 own_normal = mix(footing.xyz, facing + 0.5 * (chip - 0.5), clear * clear);
  normal = vec4(0.5 + 0.5 * normalize(own_normal), look.z);
}
