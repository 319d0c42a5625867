// What the fragment shaders of rocks share.

#include "soil/buffers.glsl"
#include "soil/material.glsl"

in vec3 offset_m;
flat in vec3 centre_m;
flat in vec4 rock;
flat in vec2 uv_offset;
flat in mat2x3 slab_axes;

struct RockFace {
  vec3 facing;
  vec2 uv_m;
  Material material;
};

RockFace rock_face() {
  vec3 face = normalize(cross(dFdx(offset_m), dFdy(offset_m)));
  vec2 patch_m = 1.0 + (uv_range_m - 2.0) * uv_offset;
  float broadside = dot(face, slab_axes[1]);
  if (abs(broadside) > (QUALITY == 0 ? 0.9 : 0.6)) {
    // Sliding has drawn a slab's broad faces out into streaks, and left them a little curled.
    vec2 on_slab_m = offset_m * mat2x3(slab_axes[0], cross(slab_axes[1], slab_axes[0]));
    vec3 curl = 1.8 * on_slab_m.x * slab_axes[0] + vec3(0.0, 0.0, 0.15);
    return RockFace(normalize(sign(broadside) * slab_axes[1] + curl),
                    on_slab_m.yx * vec2(1.0, 0.07) + patch_m, Material(int(rock.y), smear, rock.x));
  }
  // Other faces are flat, with their edges a little worn. They lean to the sky, for the light that
  // their neighbours give back.
  // A slab's torn edges are soft, and have no facets.
  float flatness = QUALITY > 0 && rock.z == 2.0 ? 0.25 : 1.0;
  vec3 facing = normalize(flatness * face + (1.5 - flatness) * normalize(offset_m) + vec3(0.0, 0.0, 0.55));
  return RockFace(facing, soil_uv(offset_m, facing) + patch_m,
                  Material(int(rock.y), rock.z == 1.0 ? stone : clod, rock.x));
}
