// Shaders work in linear light of any strength, and write to_scene() of it. With HDR the scene's
// target holds floats and is tone-mapped once, at the end. Without, each pixel is as it is drawn.

// From linear light to the display. Middle tones keep their value, and highlights roll off to white
// as film's do.
vec3 tone_curve(vec3 light) {
  vec3 x = max(light, 0.0);
  vec3 shouldered = x * (0.62 + 2.4 * x) / (0.72 + x * (1.15 + 2.3 * x));
  // Within 1% of the sRGB curve, for two square roots instead of a power.
  vec3 root = sqrt(min(shouldered, 1.0));
  return root * (0.78 + 0.22 * sqrt(root));
}

#ifdef HDR
// A half float overflows at 65504.
vec3 to_scene(vec3 light) { return clamp(light, 0.0, 200.0); }
// For what is given as the display should show it: guidance, stars.
vec3 shown_as(vec3 srgb) { return srgb * srgb * (0.6 + 0.9 * srgb * srgb); }
#else
vec3 to_scene(vec3 light) { return tone_curve(light); }
vec3 shown_as(vec3 srgb) { return srgb; }
#endif
