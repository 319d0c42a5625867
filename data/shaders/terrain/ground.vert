#define VARYING out
#include "lighting/haze.glsl"
#include "lighting/overhead.glsl"
#include "lighting/shadow.glsl"
#include "terrain/varyings.glsl"

uniform vec4 soil_colours[SOILS];
uniform vec4 stone_colours[SOILS];

// As GroundVertex.
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 lie;
layout(location = 2) in vec4 cover;
layout(location = 3) in vec4 marks;

const float cut = 1.0, track = 3.0, tamped = 4.0;
const float drying_s = 900.0;

void main() {
  vec3 world_m = (world_from_field * vec4(position.xyz, 1.0)).xyz;
  gl_Position = clip_from_view * (view_from_world * vec4(world_m, 1.0));
  place = position;
  ground = vec4(lie.xy, lie.z - position.z, lie.w);
  sight = vec4(eye_m - world_m, 1.0 / focal_px);
  spoil_colour = mix(soil_colours[int(cover.x)], soil_colours[int(cover.y)], cover.z);
  spoil_stones = stone_colours[int(cover.x)].rgb;
  work = vec4(marks.x == cut || marks.x == tamped, marks.x == track,
              0.5 + 0.5 * exp(min(cover.w - time_s, 0.0) / drying_s), marks.y);
  imprint = vec4(cos(marks.z), sin(marks.z), marks.x != tamped, cover.x);
  wildness = marks.w;
  haze = haze_before(world_m);
  in_maps = in_shadow_maps(world_m, mat3(world_from_field) * normalize(vec3(-lie.xy, 1.0)));
  overheads_m = from_overheads(world_m);
  // Worked ground has a vertex at every cell, which is fine enough for so soft a shade.
  if (worked) place.w *= open_overhead(overheads_m);
}
