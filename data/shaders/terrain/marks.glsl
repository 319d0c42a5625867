// What teeth and tracks leave in the ground. Each gives a slope in xy and a tone in z.

uniform float teeth;

// 1 while a pattern of this pitch is coarser than the pixels, so that it fades before it shimmers.
float resolved(float pitch_m, float footprint) {
  return 1.0 - smoothstep(0.25, 0.7, footprint / pitch_m);
}

// A groove for each tooth, along the cut. `across` runs from 0 to 1 over the bucket's width.
vec3 tooth_marks(vec2 heading, float across, float footprint) {
  const float margin = 0.06;
  float from_tooth = fract((across - margin) / (1.0 - 2.0 * margin) * (teeth - 1.0) + 0.5) - 0.5;
  float groove = 1.0 - smoothstep(0.08, 0.3, abs(from_tooth));
  float flank = 4.0 * groove * (1.0 - groove) * sign(from_tooth);
  return vec3(0.75 * flank * vec2(-heading.y, heading.x), -0.24 * groove) *
         resolved(0.25, footprint) * min(teeth, 1.0);
}

// A bar for each shoe, across the track.
vec3 track_prints(vec2 heading, vec2 at_m, float footprint) {
  const float pitch_m = 0.19;
  float from_bar = fract(dot(at_m, heading) / pitch_m) - 0.5;
  float bar = 1.0 - smoothstep(0.08, 0.3, abs(from_bar));
  float flank = 4.0 * bar * (1.0 - bar) * sign(from_bar);
  return vec3(0.8 * flank * heading, 0.15 - 0.45 * bar) * resolved(pitch_m, footprint);
}
