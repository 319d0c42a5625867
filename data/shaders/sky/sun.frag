#include "lighting/tone.glsl"

uniform vec3 sun_colour;

in vec2 in_glare;
in vec2 in_radii;
out vec4 colour;

void main() {
  float out_radii = length(in_radii);
  float disc = clamp((1.0 - out_radii) / max(fwidth(out_radii), 1e-4) + 0.5, 0.0, 1.0);
  float edge = max(1.0 - length(in_glare), 0.0);
  float glare = edge * edge * (0.2 + 1.5 / (1.0 + 0.7 * out_radii));
  colour = added(sqrt(sun_colour) * (glare + 2.0 * disc));
}
