// A street's pavement, kerbs and markings, and the light of its lamps.

#include "constants"
#include "places/night.glsl"

// The share of a pixel that lies within `half_m` of a line.
float stripe(float off_m, float half_m, float pixels_per_m) {
  return clamp((half_m - abs(off_m)) * pixels_per_m + 0.5, 0.0, min(2.0 * half_m * pixels_per_m, 1.0));
}

// And the share that lies past it.
float past(float off_m, float pixels_per_m) { return clamp(off_m * pixels_per_m + 0.5, 0.0, 1.0); }

// From the nearest multiple.
float from_every(float at_m, float pitch_m) {
  return at_m - pitch_m * roundEven(at_m * (1.0 / pitch_m));
}

// `road_m` is along the road and out from its middle.
vec3 carriageway_at(vec2 road_m, vec2 pixels_per_m, vec4 patches, float chippings) {
  float tone = chippings * (1.0 + 0.5 * patches.z + 0.35 * patches.w);
  vec3 road = vec3(0.08, 0.08, 0.085);
#if QUALITY > 0
  // Tyres polish two paths in each lane, and grit gathers in the gutter.
  tone *= 0.9 + abs(from_every(road_m.y - 0.3 * kerb_m, 0.4 * kerb_m)) / kerb_m;
  road = mix(road, vec3(0.12, 0.105, 0.085),
             clamp(1.0 + 2.0 * (road_m.y - kerb_m + patches.w), 0.0, 1.0));
  // Old trenches, and cracks that have been sealed with tar.
  tone *= 1.0 - 0.3 * stripe(from_every(road_m.x - 19.0, 47.0), 0.45, pixels_per_m.x);
  tone *= 1.0 - 0.45 * step(0.06, patches.y) *
                    stripe(30.0 * patches.x + 1.5 * patches.w, 0.03, 0.3 * pixels_per_m.x);
#endif
  // Dashes down the middle, and a double line by each kerb.
  bool is_middle = road_m.y < 0.5 * kerb_m;
  float painted = stripe(is_middle ? road_m.y : abs(road_m.y - kerb_m + 0.4) - 0.095, 0.05, pixels_per_m.y);
  if (is_middle && abs(from_every(road_m.x, 6.0)) > 2.0) painted = 0.0;
  return mix(road * tone, is_middle ? vec3(0.62) : vec3(0.55, 0.4, 0.08),
             painted * min(0.5 * chippings + 0.3 + patches.w, 1.0));
}

// A course of kerbstones, and then flags with their joints staggered.
vec3 footway_at(vec2 road_m, vec2 pixels_per_m, vec4 patches, float chippings) {
  const vec2 flag_m = vec2(0.9, 0.6);
  float behind_kerb_m = road_m.y - kerb_m - 0.2;
  float course = floor(behind_kerb_m / flag_m.y);
  float along_m = road_m.x + 0.45 * course;
  float joint = max(stripe(from_every(along_m, flag_m.x), 0.009, pixels_per_m.x),
                    stripe(from_every(behind_kerb_m, flag_m.y), 0.009, pixels_per_m.y));
  float tone = 0.75 + 0.25 * chippings + 0.5 * patches.w - 0.65 * joint;
#if QUALITY > 0
  tone += 0.22 * (fract(0.618 * floor(along_m / flag_m.x) * (course + 2.3)) - 0.5) *
          min(0.3 * pixels_per_m.x, 1.0);
#endif
  return tone * (course < 0.0 ? vec3(0.33, 0.325, 0.31) : vec3(0.21, 0.195, 0.175));
}

// Its colour, and in alpha 1 where it is paved. `chippings` is about 1. `kerb_face` is the share of
// the pixel that is the upright side of a kerb.
vec4 pavement_at(vec2 at_m, vec4 patches, float chippings, out float kerb_face) {
  vec2 pixels_per_m = 1.0 / (fwidth(at_m) + 1e-4);
  vec2 road_m = vec2(at_m.x, abs(at_m.y));
  // Another road crosses each end.
  float past_end_m = abs(at_m.x) - street_end_m;
  bool crossing = (distant || QUALITY > 0) && !worked && -past_end_m < road_m.y;
  if (crossing) {
    road_m = vec2(at_m.y, abs(past_end_m));
    pixels_per_m = pixels_per_m.yx;
  }
  kerb_face = crossing ? 0.0 : stripe(road_m.y - kerb_m, kerb_face_m, pixels_per_m.y);
  return vec4(mix(carriageway_at(road_m, pixels_per_m, patches, chippings),
                  footway_at(road_m, pixels_per_m, patches, chippings),
                  past(road_m.y - kerb_m + kerb_face_m, pixels_per_m.y)),
              past(street_half_m - road_m.y, pixels_per_m.y));
}

// What level ground gets from the nearest lamp on each side.
vec3 street_light(vec2 at_m) {
  float along_m = abs(from_every(at_m.x - first_lantern_m.x, 2.0 * lamp_spacing_m));
  vec2 x = vec2(along_m, lamp_spacing_m - along_m) / first_lantern_m.z;
  vec2 y = (at_m.y + vec2(-1.0, 1.0) * first_lantern_m.y) / first_lantern_m.z;
  vec2 falling = 1.0 / (1.0 + x * x + y * y);
  return (abs(at_m.x) < street_end_m ? 1.5 * dot(falling, falling) * lights_on : 0.0) * sqrt(warm_light);
}
