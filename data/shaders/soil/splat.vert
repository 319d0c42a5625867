#include "hash.glsl"
#include "soil/buffers.glsl"
#include "sprite.glsl"
#include "view.glsl"

// As Splat.
layout(location = 0) in vec4 ball;
layout(location = 1) in vec4 traits;
layout(location = 2) in vec4 ground_plane;

out vec2 corner;
flat out mat3 world_from_sprite;
flat out vec4 depth_of;      // The depth of a point on the sprite's ball is linear in that point.
flat out vec4 clearance_of;  // So is its height above the ground, in radii.
flat out vec4 mapping;       // Offset of its texture, radius, and openness.
flat out vec4 shape;         // Offset of its facets, and raggedness.
flat out float material;

void main() {
  vec3 centre = (view_from_world * vec4(ball.xyz, 1.0)).xyz;
  mat3 axes = facing_eye(centre);
  corner = sprite_corner();
  gl_Position = clip_from_view * vec4(centre + axes * vec3(corner * ball.w, 0.0), 1.0);

  world_from_sprite = mat3(world_from_view) * axes;
  depth_of = -vec4(ball.w * vec3(axes[0].z, axes[1].z, axes[2].z), centre.z);
  clearance_of = vec4(ground_plane.xyz * world_from_sprite, ground_plane.w / ball.w);
  // Grains do not rotate, so without an offset of its own each would show the same patch.
  vec3 lot = hash3(uint(traits.x));
  mapping = vec4(1.0 + (uv_range_m - 2.0) * lot.xy, ball.w, traits.w);
  shape = vec4(8.0 + 500.0 * hash3(uint(traits.x) + 77u), traits.z);
  material = pack_material(Material(int(traits.y), grain, lot.z));
}
