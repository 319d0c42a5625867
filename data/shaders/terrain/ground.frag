#include "lighting/light.glsl"
#include "lighting/overhead.glsl"
#include "lighting/tone.glsl"
#include "soil/material.glsl"
#include "terrain/marks.glsl"

uniform sampler2D mottle;
uniform mat4 world_from_field;
uniform float stratum_top_m[STRATA];
uniform int stratum_soil[STRATA];
uniform vec4 stratum_colour[STRATA];
uniform vec4 stratum_stones[STRATA];

in vec4 place;
in vec4 ground;
in vec4 spoil_colour;
in vec4 work;
in vec4 haze;
in float wildness;
flat in vec4 imprint;

out vec4 colour;

const float mottle_m = 83.0;

// The smooth gradient gives the direction, and the triangle bounds the steepness, so a wall is
// even along its length and still has a sharp rim and toe.
vec3 facing_of(vec2 gradient) {
  vec3 face = cross(dFdx(place.xyz), dFdy(place.xyz));
  float steepness = length(face.xy) / max(abs(face.z), 1e-12);
  float smooth_steepness = length(gradient) + 1e-6;
  float kept = min(smooth_steepness, 1.5 * steepness + 0.45);
  return normalize(vec3(-gradient * (kept / smooth_steepness), 1.0));
}

void main() {
  vec3 world_m = (world_from_field * vec4(place.xyz, 1.0)).xyz;
  vec3 to_eye = eye_m - world_m;
  float distance_m = length(to_eye);
  to_eye /= distance_m;
  vec3 facing = facing_of(ground.xy);
  vec3 world_facing = mat3(world_from_field) * facing;
  float wall = 1.0 - smoothstep(0.35, 0.6, facing.z);
  float footprint = footprint_m(distance_m / focal_px, world_facing, to_eye);

  // Far from the site the mottle is taken ten times as large, so that it does not repeat in view.
  float scale_m = dot(place.xy, place.xy) * wildness > 6e4 ? 9.7 * mottle_m : mottle_m;
  vec2 uv_m = soil_uv(place.xyz, facing);
  vec4 patches = textureLod(mottle, uv_m / scale_m, log2(footprint * relief_px / scale_m)) - 0.5;

  float depth_m = ground.z + 0.25 * patches.w * min(ground.z, 0.5);
  vec4 soil = stratum_colour[0];
  vec3 stone = stratum_stones[0].rgb;
  float soil_id = float(stratum_soil[0]);
  for (int i = 1; i < STRATA; ++i) {
    float below = smoothstep(-0.03, 0.03, depth_m - stratum_top_m[i]);
    soil = mix(soil, stratum_colour[i], below);
    stone = mix(stone, stratum_stones[i].rgb, below);
    if (below > 0.5) soil_id = float(stratum_soil[i]);
  }

  // Bending the coordinates hides the texture's repeats.
  float cover = min(ground.w / 0.03, 1.0) * (1.0 - wall);
  bool loose = cover > 0.5 + patches.w;
  Relief relief = relief_at(uv_m + 3.0 * patches.xy, loose ? imprint.w : soil_id, loose, footprint);
  cover = smoothstep(0.15, 0.85, cover * (0.3 + relief.tone));
  soil = mix(soil, spoil_colour, cover);
  float exposed = max(smoothstep(0.03, 0.12, ground.z * relief.tone), work.x);
  float fresh = max(max(exposed, cover), 0.6 * work.y) * work.z;

  // Patches of dust and of darker ground, and the faint bedding of a wall or a cliff.
  float untouched = 1.0 - max(exposed, cover);
  float bed_m = mix(depth_m, place.z / 40.0, wildness) + 0.4 * patches.z;
  float bedding = abs(fract(3.1 * bed_m) - 0.5) + abs(fract(7.7 * bed_m + patches.w) - 0.5) - 0.5;
  float bedded = max(wall, wildness * (1.0 - smoothstep(0.7, 0.95, facing.z)));
  relief.tone *= 1.0 + untouched * (0.75 * patches.z + 0.3 * patches.w) + 0.35 * bedding * bedded;
  fresh = max(fresh, max(untouched * smoothstep(0.0, 0.35, -patches.z), wildness * bedded) * 0.6);

  float pressed = smoothstep(0.35, 0.75, work.y);
  float scraped = smoothstep(0.35, 0.75, work.x) * (1.0 - cover);
  vec3 marks = track_prints(imprint.xy, place.xy, footprint) * pressed +
               tooth_marks(imprint.xy, work.w, footprint) * scraped * imprint.z;
  marks *= (1.0 - wall) * min(relief.tone * (1.0 + 1.5 * patches.w), 1.0);
  relief.tone *= 1.0 + marks.z;
  vec2 slope = relief.slope * soil_roughness(soil, fresh) * (1.0 - 0.5 * pressed) + marks.xy +
               0.25 * untouched * patches.wz + vec2(0.0, 0.5 * bedding * wall);

  Surface surface = Surface(world_m, mat3(world_from_field) * bumped(facing, slope), world_facing,
                            soil_albedo(soil, stone, relief, fresh), soil_gloss(soil, fresh),
                            place.w * open_overhead(world_m));
  colour = vec4(tone_map(mix(shade(surface, to_eye), haze.rgb, haze.a)), 1.0);
}
