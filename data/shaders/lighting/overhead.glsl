// The sky that machines and their tools hide from the ground under and beside them.

#include "constants"

// An array cannot be empty.
const int overhead_slots = max(OVERHEADS, 1);

uniform mat4 overhead_from_world[overhead_slots];
// Half length, half width and mean side. They are constants, unless the nearest must be chosen.
#if !OVERHEADS_FIXED
uniform vec4 overhead_size_m[overhead_slots];
#endif

// A point from the middle of each one's underside. It is linear, so it can be found at vertices.
vec3[overhead_slots] from_overheads(vec3 at_m) {
  vec3 offsets_m[overhead_slots];
  for (int i = 0; i < overhead_slots; ++i) {
    offsets_m[i] = (overhead_from_world[i] * vec4(at_m, 1.0)).xyz;
  }
  return offsets_m;
}

float open_overhead(vec3 offsets_m[overhead_slots]) {
  float open = 1.0;
  for (int i = 0; i < OVERHEADS; ++i) {
    vec2 half_m = overhead_size_m[i].xy;
    // The higher it is, the wider and fainter its shade. Nothing above it is shaded.
    float sharp = 1.0 / (0.6 - 2.0 * min(offsets_m[i].z, 0.0));
    vec2 inside = clamp(0.5 + (half_m - abs(offsets_m[i].xy)) * sharp, 0.0, 1.0);
    float strength = min(overhead_size_m[i].z * sharp, 1.0) *
                     clamp(1.5 - 1.7 * offsets_m[i].z, 0.0, 1.0);
    float hidden = inside.x * inside.y * strength;
    open *= 1.0 - 0.85 * hidden * hidden * (3.0 - 2.0 * hidden);
  }
  return open;
}
