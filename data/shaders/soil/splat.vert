#include "hash.glsl"
#include "soil/buffers.glsl"
#include "soil/material.glsl"
#include "sprite.glsl"
#include "view.glsl"

// As Splat.
layout(location = 0) in vec4 ball;
layout(location = 1) in vec4 traits;
layout(location = 2) in vec4 ground_plane;

out vec2 corner;
flat out mat3 world_from_sprite;
flat out mat3 block_from_sprite;  // The block that cuts its faces runs from -1 to 1.
flat out vec4 depth_of;           // The depth of a point of the sprite is linear in that point.
flat out vec4 footing;            // The ground's normal, and the centre's height above it in radii.
flat out vec4 mapping;            // Offset of its texture, radius, and openness.
flat out vec4 look;               // Seed, raggedness, material, and how fast it leaves the ground.

void main() {
  vec3 centre = (view_from_world * vec4(ball.xyz, 1.0)).xyz;
  mat3 axes = facing_eye(centre);
  corner = sprite_corner();
  gl_Position = clip_from_view * vec4(centre + axes * vec3(corner * ball.w, 0.0), 1.0);

  uint seed = uint(traits.x);
  vec3 lot = hash3(seed);
  float lumpy = lumpiness(int(traits.y));
  vec3 half_size = mix(vec3(1.0), vec3(0.42, 0.55, 0.62) + 0.2 * lot.zxy, min(2.0 * lumpy, 1.0));
  mat3 block = random_rotation(seed);
  for (int i = 0; i < 3; ++i) block[i] /= half_size[i];

  world_from_sprite = mat3(world_from_view) * axes;
  block_from_sprite = transpose(block) * world_from_sprite;
  depth_of = -vec4(ball.w * vec3(axes[0].z, axes[1].z, axes[2].z), centre.z);
  footing = vec4(ground_plane.xyz, ground_plane.w / ball.w);
  // Grains do not rotate, so without an offset of its own each would show the same patch.
  mapping = vec4(1.0 + (uv_range_m - 2.0) * lot.xy, ball.w, traits.w);
  look = vec4(traits.x, traits.z, pack_material(Material(int(traits.y), grain, lot.z)),
              0.4 + 1.6 * lumpy);
}
