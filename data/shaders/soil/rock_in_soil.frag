#include "soil/rock.glsl"

layout(location = 0) out float depth_m;
layout(location = 1) out vec4 uv;
layout(location = 2) out vec4 normal;

void main() {
  RockFace face = rock_face();
  depth_m = -1.0 / gl_FragCoord.w;
  uv = vec4(face.uv_m / uv_range_m, 1.0, rock.w);
  normal = vec4(0.5 + 0.5 * face.facing, pack_material(face.material));
}
