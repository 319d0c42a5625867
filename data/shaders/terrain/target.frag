// A ring round a dot, with a ripple that runs in to it.

#include "view.glsl"

uniform vec4 area_m;

in vec3 at_m;

out vec4 colour;

void main() {
  float out_from = 2.0 * length((at_m.xy - area_m.xy) / (area_m.zw - area_m.xy) - 0.5);
  float pixel = fwidth(out_from);
  float line = clamp(max(0.08 - abs(out_from - 0.88), 0.17 - out_from) / pixel + 0.5, 0.0, 1.0);
  float ripple = smoothstep(0.2, 0.0, abs(out_from - 0.9 * fract(-0.6 * time_s)));
  float inside = step(out_from, 0.88);
  colour = vec4(0.45, 0.97, 1.0, max(0.92 * line, inside * (0.14 + 0.25 * ripple)));
}
