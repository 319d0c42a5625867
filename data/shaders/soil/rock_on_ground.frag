#include "soil/loose.glsl"
#include "soil/rock.glsl"

out vec4 colour;

void main() {
  vec3 facing = rock_facing();
  float sunk = 0.75 + 0.25 * normalize(offset_m).z;
  vec3 light = shade_loose(centre_m + offset_m, facing, facing, rock_uv_m(facing), rock_material(),
                           rock.w * sunk, 1.0);
  colour = vec4(to_scene(light), 1.0);
}
