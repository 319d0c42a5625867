// Shows one buffer of the screen-space mesh.

#include "soil/buffers.glsl"

uniform sampler2D depths;
uniform sampler2D uvs;
uniform sampler2D normals;
uniform int view;
uniform vec2 soil_depths_m;  // Of the nearest grain and the farthest.

out vec4 colour;

const int soil_mask = 1, soil_depth = 2, soil_normal = 3;
const float repeat_m = 0.25;  // Of the colours that show texture coordinates.

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float depth = texelFetch(depths, pixel, 0).r;
  vec4 normal = texelFetch(normals, pixel, 0);
  float far = (abs(depth) - soil_depths_m.x) / (soil_depths_m.y - soil_depths_m.x);
  int kind = unpack_material(normal.a).kind;
  vec3 shown = vec3(fract(texelFetch(uvs, pixel, 0).xy * uv_range_m / repeat_m),
                    0.5 * float(kind == smear ? clod : kind));
  if (view == soil_mask) shown = vec3(1.0);
  if (view == soil_depth) shown = vec3(1.0 - 0.85 * far);
  if (view == soil_normal) shown = normal.xyz;
  colour = vec4(shown, 1.0);
}
