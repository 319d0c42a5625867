// Shaders work in linear light of any strength, and write to_scene() of it. With HDR the scene's
// target holds floats and is tone-mapped once, at the end. Without, each pixel is as it is drawn.

// From linear light to the display. Middle tones keep their value, shade is deepened, and highlights
// roll off to white as film's do. The one ratio stands for both that curve and sRGB's.
vec3 tone_curve(vec3 light) {
  vec3 x = max(light, 0.0);
  return x * (5.6 + 92.0 * x) / (1.0 + x * (27.0 + 86.0 * x));
}

// shown_as() is for colours that are given as the display should show them, such as guidance.
// added() is the same for a glow, with what it hides of the light behind it in alpha.
#ifdef HDR
vec3 to_scene(vec3 light) { return clamp(light, 0.0, 200.0); }
vec3 shown_as(vec3 srgb) { return srgb * srgb * (0.8 + 0.4 * srgb * srgb); }
vec4 added(vec3 srgb) { return vec4(to_scene(shown_as(srgb) + 0.22 * srgb), 0.0); }
#else
vec3 to_scene(vec3 light) { return tone_curve(light); }
vec3 shown_as(vec3 srgb) { return srgb; }
vec4 added(vec3 srgb) { return vec4(srgb, min(srgb.r, min(srgb.g, srgb.b))); }
#endif
