#include "sky/air.glsl"
#include "view.glsl"

uniform float haze_per_m;

// The colour of the air in front of a point, and in alpha how much it hides.
vec4 haze_before(vec3 at_m) {
  vec3 sight_m = at_m - eye_m;
  float distance_m = length(sight_m);
  return vec4(air_colour(sight_m / distance_m), 1.0 - exp(-haze_per_m * distance_m));
}
