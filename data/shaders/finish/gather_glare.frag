// A bright core and a wide veil, from three widths of blur.

#include "lighting/disc.glsl"

uniform sampler2D picture;
uniform sampler2D wider;
uniform sampler2D widest;

in vec2 uv;

out vec4 colour;

const int taps = 6;

vec3 blurred(sampler2D level) {
  vec2 reach = 1.6 / vec2(textureSize(level, 0));
  vec3 sum = vec3(0.0);
  for (int i = 0; i < taps; ++i) sum += texture(level, uv + reach * on_disc(i, taps)).rgb;
  return sum / float(taps);
}

void main() { colour = vec4(blurred(picture) + blurred(wider) + blurred(widest), 1.0); }
