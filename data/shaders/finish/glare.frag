// The light that scatters in an eye. Each pass blurs the last, at half its size.

uniform sampler2D picture;
uniform float glare_from;  // Dimmer light is left out.

in vec2 uv;

out vec4 colour;

void main() {
  vec2 texel = 1.0 / vec2(textureSize(picture, 0));
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 4; ++i) {
    vec2 corner = 2.0 * vec2(i % 2, i / 2) - 1.0;
    sum += clamp(texture(picture, uv + corner * texel).rgb - glare_from, 0.0, 30.0);
  }
  colour = vec4(0.25 * sum, 1.0);
}
