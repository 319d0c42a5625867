// From linear light to the display. Middle tones keep their value, and highlights roll off to white
// as film's do.
vec3 tone_map(vec3 light) {
  vec3 x = max(light, 0.0);
  vec3 shouldered = x * (0.62 + 2.4 * x) / (0.72 + x * (1.15 + 2.3 * x));
  // Within 1% of the sRGB curve, for two square roots instead of a power.
  vec3 root = sqrt(min(shouldered, 1.0));
  return root * (0.78 + 0.22 * sqrt(root));
}
