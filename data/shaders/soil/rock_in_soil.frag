#include "soil/rock.glsl"

layout(location = 0) out float depth_m;
layout(location = 1) out vec4 uv;
layout(location = 2) out vec4 normal;

void main() {
  vec3 facing = rock_facing();
  depth_m = -1.0 / gl_FragCoord.w;
  uv = vec4(rock_uv_m(facing) / uv_range_m, 1.0, rock.w);
  normal = vec4(0.5 + 0.5 * facing, pack_material(rock_material()));
}
