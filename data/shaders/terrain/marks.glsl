// What teeth and tracks leave in the ground. Each gives a slope across its grooves in x, and a
// change of tone in y. They are drawn from a point's place across the tool or the shoe, from 0 to 1,
// so they are far sharper than the cells.

#include "constants"

// Flat-bottomed grooves, one at each whole number, that fade before they are finer than the pixels.
vec2 grooves(float place, float half_width, float per_pixel) {
  float offset = fract(place + 0.5) - 0.5;
  float depth = clamp(0.5 + (half_width - abs(offset)) / max(0.5 * half_width, per_pixel), 0.0, 1.0);
  return vec2(4.0 * depth * (1.0 - depth) * sign(offset), 2.0 * half_width - depth) *
         clamp(1.6 - 3.2 * per_pixel, 0.0, 1.0);
}

vec2 tooth_marks(float across, float per_pixel, float tear) {
  const float margin = 0.04;
  const float gaps = (teeth - 1.0) / (1.0 - 2.0 * margin);
  vec2 marks = min(teeth, 1.0) * vec2(1.3, 0.34) *
               grooves((across - margin) * gaps + 0.05 * tear, 0.16, per_pixel * abs(gaps));
#if QUALITY > 0
  // Grit under the lip scores finer lines between them.
  marks += vec2(0.22, 0.1) * grooves(19.0 * across + sin(47.0 * across), 0.2, 40.0 * per_pixel);
#endif
  return marks;
}

// A shoe has three bars. From afar only the deepest shows.
// `wander` is a coarser noise than `tear`.
vec2 shoe_marks(float along_m, float pixel_m, float tear, float wander) {
  const float shoe_m = 0.19;
  float shoes = along_m / shoe_m + 0.03 * tear + 0.55 * wander;
  vec2 marks = vec2(0.6, 0.3) * grooves(shoes, 0.13, pixel_m / shoe_m);
#if QUALITY > 0
  marks = 0.8 * marks + vec2(0.8, 0.3) * grooves(3.0 * shoes, 0.2, 3.0 * pixel_m / shoe_m);
  // One shoe bites deep, and the next is clogged.
  marks *= 0.55 + 0.9 * fract(43.7 * sin(floor(shoes + 0.5)));
#endif
  return marks;
}
