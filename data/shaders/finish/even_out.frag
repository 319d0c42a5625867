// The mean occlusion of a square of nine pixels, leaving out those well before or behind.

uniform sampler2D picture;

out float open;

void main() {
  ivec2 middle = ivec2(gl_FragCoord.xy);
  ivec2 last = textureSize(picture, 0) - 1;
  float per_m = 12.0 / texelFetch(picture, middle, 0).g;
  vec2 sum = vec2(0.0);
  for (int i = 0; i < 9; ++i) {
    vec2 other = texelFetch(picture, clamp(middle + ivec2(i % 3, i / 3) - 1, ivec2(0), last), 0).rg;
    sum += vec2(other.r, 1.0) * clamp(1.3 - abs(other.g * per_m - 12.0), 0.0, 1.0);
  }
  open = sum.x / sum.y;
}
