// A street's pavement, kerbs and markings, and the light of its lamps.

#include "constants"
#include "places/night.glsl"

// The share of a pixel that lies within `half_m` of a line.
float stripe(float off_m, float half_m, float pixel_m) {
  return clamp((half_m - abs(off_m)) / pixel_m + 0.5, 0.0, min(2.0 * half_m / pixel_m, 1.0));
}

// From the nearest multiple.
float from_every(float at_m, float pitch_m) { return at_m - pitch_m * floor(at_m / pitch_m + 0.5); }

// Its colour, and in alpha 1 where it is paved. `chippings` is about 1. `kerb_face` is the share of
// the pixel that is the upright side of a kerb.
vec4 pavement_at(vec2 at_m, vec4 patches, float chippings, out float kerb_face) {
  vec2 pixel_m = fwidth(at_m) + 1e-4;
  // Along the road and out from its middle. Another crosses each end.
  float past_end_m = abs(at_m.x) - street_end_m;
  bool crossing = abs(past_end_m) < abs(at_m.y) || past_end_m > 0.0;
  vec2 road_m = crossing ? vec2(at_m.y, abs(past_end_m)) : vec2(at_m.x, abs(at_m.y));
  if (crossing) pixel_m = pixel_m.yx;
  float past_kerb_m = road_m.y - kerb_m;

  // Tyres polish two paths in each lane, and grit gathers in the gutter.
  float polished = abs(from_every(road_m.y - 0.3 * kerb_m, 0.4 * kerb_m)) / kerb_m;
  float tone = chippings * (0.92 + 0.5 * patches.z + 0.35 * patches.w + 0.7 * polished);
  vec3 road = mix(vec3(0.082, 0.082, 0.088), vec3(0.12, 0.105, 0.085),
                  clamp(1.0 + 2.0 * past_kerb_m + 2.0 * patches.w, 0.0, 1.0));
#if QUALITY > 0
  // Old trenches, and cracks that have been sealed with tar.
  tone *= 1.0 - 0.3 * stripe(from_every(at_m.x - 19.0, 47.0), 0.45, pixel_m.x);
  tone *= 1.0 - 0.45 * stripe(30.0 * patches.x + 1.5 * patches.w, 0.03, 3.0 * pixel_m.x + pixel_m.y) *
                    step(0.06, patches.y);
#endif
  float worn = clamp(0.5 * chippings + 0.3 + patches.w, 0.0, 1.0);
  float dash = stripe(from_every(road_m.x, 6.0), 2.0, pixel_m.x) * stripe(road_m.y, 0.06, pixel_m.y);
  road = mix(road * tone, vec3(0.62), worn * dash);
  road = mix(road, vec3(0.58, 0.42, 0.07),
             worn * stripe(abs(past_kerb_m + 0.4) - 0.085, 0.04, pixel_m.y));

  // A course of kerbstones, and then flags with their joints staggered.
  const vec2 flag_m = vec2(0.9, 0.6);
  float course = floor((past_kerb_m - 0.2) / flag_m.y);
  vec2 laid_m = vec2(road_m.x + 0.45 * course, past_kerb_m - 0.2);
  float joint = max(stripe(from_every(laid_m.x, flag_m.x), 0.009, pixel_m.x),
                    stripe(from_every(laid_m.y, flag_m.y), 0.009, pixel_m.y));
  float lot = fract(0.618 * floor(laid_m.x / flag_m.x) * (course + 2.3)) - 0.5;
  vec3 flags = (course < 0.0 ? vec3(0.33, 0.325, 0.31) : vec3(0.23, 0.215, 0.195)) *
               (0.75 + 0.25 * chippings + 0.5 * patches.w + 0.22 * lot / (1.0 + 3.0 * pixel_m.x)) *
               (1.0 - 0.7 * joint);

  kerb_face = crossing ? 0.0 : stripe(past_kerb_m, kerb_face_m, pixel_m.y);
  float footway = clamp((past_kerb_m + kerb_face_m) / pixel_m.y + 0.5, 0.0, 1.0);
  return vec4(mix(road, flags, footway), clamp((street_half_m - road_m.y) / pixel_m.y + 0.5, 0.0, 1.0));
}

// What level ground gets from the nearest lamp on each side.
vec3 street_light(vec2 at_m) {
  float sum = 0.0;
  for (int side = 0; side < 2; ++side) {
    vec2 off_m = vec2(from_every(at_m.x - first_lantern_m.x - side * lamp_spacing_m, 2.0 * lamp_spacing_m),
                      at_m.y - (1 - 2 * side) * first_lantern_m.y);
    float falling = 1.0 / (1.0 + dot(off_m, off_m) / (first_lantern_m.z * first_lantern_m.z));
    sum += falling * falling;
  }
  return abs(at_m.x) < street_end_m ? 1.5 * sum * lights_on * sqrt(warm_light) : vec3(0.0);
}
