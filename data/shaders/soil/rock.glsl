// What the fragment shaders of rocks share.

#include "soil/buffers.glsl"
#include "soil/material.glsl"

in vec3 offset_m;
flat in vec3 centre_m;
flat in vec4 rock;
flat in vec2 uv_offset;

Material rock_material() { return Material(int(rock.y), rock.z > 0.5 ? stone : clod, rock.x); }

// Its faces are flat, with their edges a little worn. They lean to the sky, for the light that
// its neighbours give back.
vec3 rock_facing() {
  vec3 face = normalize(cross(dFdx(offset_m), dFdy(offset_m)));
  return normalize(face + 0.5 * normalize(offset_m) + vec3(0.0, 0.0, 0.55));
}

vec2 rock_uv_m(vec3 facing) {
  return soil_uv(offset_m, facing) + 1.0 + (uv_range_m - 2.0) * uv_offset;
}
