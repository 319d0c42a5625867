// As graders colour it: red is still to cut, green is on grade, and blue is too low.

#include "lighting/tone.glsl"
#include "terrain/level.glsl"

uniform sampler2D design;
uniform vec3 design_grid;  // Its south-west corner in metres, and its cells to a metre.
uniform float tolerance_m;

in vec3 at_m;

out vec4 colour;

const float no_design_m = 1e5;

void main() {
  // Clipping is not exact, so a pixel can lie just beyond the last cell.
  ivec2 cell = min(ivec2((at_m.xy - design_grid.xy) * design_grid.z), textureSize(design, 0) - 1);
  float design_m = texelFetch(design, cell, 0).r;
  float off_m = abs(at_m.z - design_m) - tolerance_m;
  // Within a bucket's teeth of grade, red turns to amber.
  vec3 high = mix(vec3(1.0, 0.74, 0.1), vec3(0.95, 0.16, 0.12), smoothstep(0.1, 0.25, off_m));
  vec3 hue = off_m <= 0.0 ? vec3(0.15, 0.9, 0.4) : at_m.z > design_m ? high : vec3(0.15, 0.5, 1.0);
  colour = vec4(shown_as(hue), design_m < no_design_m ? 0.24 * level_share(at_m) : 0.0);
}
