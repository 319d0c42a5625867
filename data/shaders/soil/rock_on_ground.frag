#include "soil/loose.glsl"
#include "soil/rock.glsl"

out vec4 colour;

void main() {
  RockFace face = rock_face();
  float sunk = 0.75 + 0.25 * normalize(offset_m).z;
  vec3 light = shade_loose(centre_m + offset_m, face.facing, face.facing, face.uv_m, face.material,
                           rock.w * sunk, 1.0);
  colour = vec4(to_scene(light), 1.0);
}
