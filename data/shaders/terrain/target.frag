// A ring round a dot, with a ripple that runs in to it.

#include "lighting/tone.glsl"
#include "terrain/level.glsl"
#include "view.glsl"

uniform vec4 area_m;

in vec3 at_m;

out vec4 colour;

void main() {
  float out_from = 2.0 * length((at_m.xy - area_m.xy) / (area_m.zw - area_m.xy) - 0.5);
  float pixel = fwidth(out_from);
  float per_m = 2.0 / (area_m.z - area_m.x);
  float line = max(0.06 * per_m - abs(out_from - 0.88), 0.13 * per_m - out_from);
  line = clamp(line / pixel + 0.5, 0.0, 1.0);
  float ripple = 1.0 - smoothstep(0.0, 0.2, abs(out_from - 0.9 * fract(-0.6 * time_s)));
  float inside = step(out_from, 0.88);
  colour = vec4(shown_as(vec3(0.45, 0.97, 1.0)),
                level_share(at_m) * max(0.92 * line, inside * (0.14 + 0.25 * ripple)));
}
