// What teeth and tracks leave in the ground: a groove for each tooth along a cut, and one for each
// shoe across a rut.

#include "constants"

// A slope in xy and a change of tone in z. `across` runs from 0 to 1 over the bucket's width.
vec3 tool_marks(vec2 heading, vec2 at_m, float across, float pressed, float scraped,
                float footprint) {
  const float shoe_m = 0.19;
  const float margin = 0.06;
  bool rut = pressed > scraped;
  float grooves = rut ? dot(at_m, heading) / shoe_m
                      : (across - margin) / (1.0 - 2.0 * margin) * (teeth - 1.0) + 0.5;
  float from_groove = fract(grooves) - 0.5;
  float groove = clamp(1.35 - 4.5 * abs(from_groove), 0.0, 1.0);
  float flank = 3.2 * groove * (1.0 - groove) * sign(from_groove);
  vec2 left = vec2(-heading.y, heading.x);
  vec3 marks = rut ? pressed * vec3(flank * heading, 0.15 - 0.45 * groove)
                   : scraped * min(teeth, 1.0) * vec3(flank * left, -0.24 * groove);
  // They fade before they are finer than the pixels, and shimmer.
  return marks * clamp(1.5 - 2.2 * footprint / shoe_m, 0.0, 1.0);
}
