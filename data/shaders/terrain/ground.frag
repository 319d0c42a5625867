#define VARYING in
#include "lighting/light.glsl"
#include "lighting/overhead.glsl"
#include "lighting/tone.glsl"
#include "soil/material.glsl"
#include "terrain/marks.glsl"
#include "terrain/varyings.glsl"
// It uses what those declare.
#include "places/cover.glsl"

uniform sampler2D mottle;

out vec4 colour;

const float mottle_m = 83.0;
// Spoil hides the ground from about the thickness of one layer of the usual grains.
const float hiding_m = 0.055;

// The soil at a pixel.
struct Earth {
  vec4 soil;
  vec3 stone;
  Relief relief;
  float fresh;
  float untouched;
  float smeared;
  float pressed;
};

// The smooth gradient gives the direction, and the triangle bounds the steepness, so a wall is
// even along its length and still has a sharp rim and toe.
vec3 facing_of(vec2 gradient) {
  if (worked) {
    vec3 face = cross(dFdx(place.xyz), dFdy(place.xyz));
    float steepness = length(face.xy) / max(abs(face.z), 1e-12);
    float smooth_rise = length(gradient) + 1e-6;
    float least = min(2.0 * steepness - 3.0, 4.0);
    gradient *= min(max(smooth_rise, least), 2.0 * steepness + 0.12) / smooth_rise;
  }
  return normalize(vec3(-gradient, 1.0));
}

// Faint level beds, from -0.5 to 0.5.
float bedding(float height, vec4 patches) {
  height += 0.4 * patches.z;
  return abs(fract(3.1 * height) - 0.5) + abs(fract(7.7 * height + patches.w) - 0.5) - 0.5;
}

// Prints and tooth marks: a slope in xy, and a change of tone in z.
vec3 tool_marks(vec3 facing, float pressed, float scraped, float tear, float wander) {
  float along_m = dot(place.xy, imprint.xy);
  float along_px = (QUALITY > 0 ? 0.6 : 1.0) * fwidth(along_m);
  float across_px = fwidth(work.w);
  if (pressed > scraped) {
    vec2 marks = pressed * shoe_marks(along_m, along_px, tear, wander);
    return vec3(marks.x * imprint.xy, marks.y);
  }
  // Teeth mark the floor and the end of a cut, and not its sides.
  vec2 left = vec2(-imprint.y, imprint.x);
  vec2 marks = scraped * clamp(2.0 - 3.5 * abs(dot(facing.xy, left)), 0.0, 1.0) *
               tooth_marks(work.w, across_px, tear);
  return vec3(marks.x * soil_uv(vec3(left, 0.0), facing), marks.y);
}

Earth worked_earth(vec2 uv_m, vec4 patches, vec3 facing, float footprint, float face_on) {
  float wall = clamp(2.4 - 4.0 * facing.z, 0.0, 1.0);
  Earth earth;
  earth.soil = stratum_colours[0];
  earth.stone = stratum_stones[0].rgb;
  vec2 soil = strata[0].yz;  // And its plasticity.
  float depth_m = ground.z + 0.4 * patches.w * min(ground.z, 0.5);
  for (int i = 1; i < strata.length(); ++i) {
    float below = clamp(0.5 + 14.0 * (depth_m - strata[i].x), 0.0, 1.0);
    earth.soil = mix(earth.soil, stratum_colours[i], below);
    earth.stone = mix(earth.stone, stratum_stones[i].rgb, below);
    if (below > 0.5) soil = strata[i].yz;
  }

  float cover = min(ground.w / hiding_m, 1.0) * (1.0 - wall);
  bool loose = cover > 0.5 + patches.w;
  earth.relief = relief_at(uv_m, loose ? imprint.w : soil.x, loose, footprint);
  // Flat lumps seen aslant look combed, so there the clods that lie on the spoil stand for them.
  if (QUALITY > 0 && loose) {
    float kept = clamp(1.7 * face_on - 0.25, 0.3, 0.95);
    earth.relief.slope *= kept;
    earth.relief.tone = mix(0.93, earth.relief.tone, kept);
  }
  cover = smoothstep(0.15, 0.85, cover * (0.3 + earth.relief.tone));
  earth.soil = mix(earth.soil, spoil_colour, cover);
  if (loose) earth.stone = spoil_stones;
  float scraped = clamp(2.5 * work.x - 0.9, 0.0, 1.0);
  float tear = 4.0 * (earth.relief.tone - 1.0);
#if QUALITY > 0
  // The side cutters drag along a wall, so there this noise is long and nearly level.
  vec2 drag_m = wall > 0.5 ? vec2(0.11 * uv_m.x, 0.9 * uv_m.y) : 0.35 * uv_m;
  vec4 drag = textureLod(mottle, drag_m, mip_level(0.5 * footprint)) - 0.5;
  // The edges of a print crumble into it.
  float crumbled = 0.02 + 0.3 * drag.w + 0.12 * drag.z;
#else
  const vec4 drag = vec4(0.0);
  const float crumbled = 0.0;
#endif
  float in_print = (0.5 - abs(work.w - 0.5) + 0.012 * tear - crumbled) / (fwidth(work.w) + 0.004);
  float pressed = clamp(6.0 * work.y, 0.0, 1.0) * clamp(0.5 + in_print, 0.0, 1.0);
  // A cut begins at a sharp edge, and a dent does not.
  float sharp = max(wall, min(20.0 * work.x, 1.0));
  float dug = clamp((11.0 + 110.0 * sharp) * earth.relief.tone * ground.z - 0.3, 0.0, 1.0);
  float turned = max(max(dug, scraped), cover);
  earth.fresh = max(turned, 0.6 * pressed) * work.z;
  earth.untouched = 1.0 - turned;
  earth.pressed = pressed;

  float toothed = scraped * (1.0 - cover) * imprint.z;
  // A soil that does not hold together slides back into the marks.
  vec3 marks = tool_marks(facing, pressed, toothed, tear, drag.w) * min(0.85 + 0.5 * soil.y + 1.5 * patches.w, 1.0);
#if QUALITY > 0
  if (pressed > toothed) {
    marks *= clamp(0.95 + 3.5 * drag.z, 0.25, 1.3);
    // The bars tear turf through, and rags of it are left between them.
    earth.pressed *= clamp(0.86 + 0.9 * drag.z - 1.6 * drag.w - 1.5 * marks.z, 0.4, 1.0);
  }
#endif
  marks += wall * bedding(depth_m, patches) * vec3(0.0, 0.5, 0.35);
  // Steel smears a clay in patches, and tears it between them.
  float whole = 1.0 + patches.w;
#if QUALITY > 0
  whole = 0.55 + 5.0 * drag.z + 2.0 * drag.w;
  marks += wall * dug * (0.4 + 0.6 * soil.y) * vec3(0.0, 1.6 * drag.w, 0.9 * drag.w + 0.5 * drag.z);
#endif
  earth.smeared = soil.y * max(toothed, wall * dug) * clamp(whole + 0.3 * tear, 0.0, 1.0);
  float flattened = max((QUALITY > 0 ? 0.25 : 0.6) * pressed, 0.75 * earth.smeared);
  earth.relief.tone = mix(earth.relief.tone, 1.0, flattened) * (1.0 + marks.z);
  earth.relief.slope = earth.relief.slope * (1.0 + 0.3 * wall) * (1.0 - flattened) + marks.xy;
  earth.relief.stone *= 1.0 - flattened;
  return earth;
}

void main() {
  float distance_m = length(sight.xyz);
  vec3 to_eye = sight.xyz / distance_m;
  vec3 facing = facing_of(ground.xy);
  vec3 world_facing = mat3(world_from_field) * facing;
  float footprint = footprint_m(distance_m * sight.w, world_facing, to_eye);

  // Far from the site the mottle is taken ten times as large, so that it does not repeat in view.
  bool far = !worked && dot(place.xy, place.xy) * wildness > 250.0 * 250.0;
  float per_m = (far ? 0.103 : 1.0) / mottle_m;
  // Seen from above, its pattern runs down a cliff as gullies do.
  vec2 uv_m = far ? place.xy : soil_uv(place.xyz, facing);
  vec4 patches = textureLod(mottle, uv_m * per_m, mip_level(footprint * per_m)) - 0.5;
  // Bending the coordinates hides the repeats of the soil's own texture.
  uv_m += 1.8 * patches.xy;

  Earth earth = Earth(stratum_colours[0], stratum_stones[0].rgb, mean_relief, 0.0, 1.0, 0.0, 0.0);
  if (worked) {
    earth = worked_earth(uv_m, patches, facing, footprint, dot(world_facing, to_eye));
  } else {
    if (!distant && !soil_is_hidden) earth.relief = relief_at(uv_m, strata[0].y, false, footprint);
    float cliff = wildness * clamp(4.8 - 5.0 * facing.z, 0.0, 1.0);
    earth.relief.tone *= 1.0 + cliff * (0.8 * bedding(place.z / 30.0, patches) + 0.9 * patches.w);
    facing = normalize(facing - 1.3 * cliff * vec3(patches.wz, 0.0));
    earth.fresh = 0.8 * cliff;
  }
  // Drifts of dust, and darker ground between them.
  earth.relief.tone *= 1.0 + earth.untouched * (0.45 * patches.z + 0.4 * patches.w);
  earth.fresh = max(earth.fresh, earth.untouched * clamp(0.1 - 1.2 * patches.z, 0.0, 0.5));
  vec2 slope = earth.relief.slope * soil_roughness(earth.soil, earth.fresh) +
               0.3 * earth.untouched * patches.wz;

  float gloss = mix(soil_gloss(earth.soil, earth.fresh), smeared_gloss(earth.soil),
                    earth.smeared * earth.fresh);
  Surface surface = Surface((world_from_field * vec4(place.xyz, 1.0)).xyz,
                            mat3(world_from_field) * bumped(facing, slope), world_facing,
                            soil_albedo(earth.soil, earth.stone, earth.relief, earth.fresh),
                            worked ? gloss : 0.0,
                            place.w * (distant || worked ? 1.0 : open_overhead(overheads_m)),
                            distant ? 1.0 : unshadowed(in_maps));
  vec3 glow = cover_ground(surface, patches, footprint, earth.untouched, earth.pressed,
                           worked ? ground.z : 0.0);
  colour = vec4(to_scene(mix(shade(surface, to_eye) + glow, haze.rgb, haze.a)), 1.0);
}
