// The sky that the excavator, its bucket and the truck hide from the ground under and beside them.

#include "constants"

uniform mat4 overhead_from_world[3];

// A point from the middle of each one's underside. It is linear, so it can be found at vertices.
mat3 from_overheads(vec3 at_m) {
  mat3 offsets_m;
  for (int i = 0; i < 3; ++i) offsets_m[i] = (overhead_from_world[i] * vec4(at_m, 1.0)).xyz;
  return offsets_m;
}

float open_overhead(mat3 offsets_m) {
  float open = 1.0;
  for (int i = 0; i < 3; ++i) {
    vec2 half_m = overhead_half_size_m[i].xy;
    if (half_m.x == 0.0) continue;
    // The higher it is, the wider and fainter its shade. Nothing above it is shaded.
    float sharp = 1.0 / (0.6 - 2.0 * min(offsets_m[i].z, 0.0));
    vec2 inside = clamp(0.5 + (half_m - abs(offsets_m[i].xy)) * sharp, 0.0, 1.0);
    float strength = min(2.0 * sqrt(half_m.x * half_m.y) * sharp, 1.0) *
                     clamp(1.5 - 1.7 * offsets_m[i].z, 0.0, 1.0);
    float hidden = inside.x * inside.y * strength;
    open *= 1.0 - 0.85 * hidden * hidden * (3.0 - 2.0 * hidden);
  }
  return open;
}
