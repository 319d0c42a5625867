#include "lighting/haze.glsl"

uniform mat4 osg_ModelViewMatrix;
uniform vec4 soil_colours[SOILS];

// As GroundVertex.
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 lie;
layout(location = 2) in vec4 cover;
layout(location = 3) in vec4 marks;

out vec4 place;   // In the heightfield's frame, and openness.
out vec4 ground;  // Gradient, depth below the original surface, and thickness of loose cover.
out vec4 spoil_colour;
out vec4 work;  // Cut, pressed by a track, freshness, and place across the tool.
out vec4 haze;
out float wildness;
flat out vec4 imprint;  // Heading of the mark, whether teeth made it, and the spoil's soil.

const float cut = 1.0, track = 3.0, tamped = 4.0;
const float drying_s = 900.0;

void main() {
  vec4 view = osg_ModelViewMatrix * vec4(position.xyz, 1.0);
  gl_Position = clip_from_view * view;
  place = position;
  ground = vec4(lie.xy, lie.z - position.z, lie.w);
  spoil_colour = mix(soil_colours[int(cover.x)], soil_colours[int(cover.y)], cover.z);
  work = vec4(marks.x == cut || marks.x == tamped, marks.x == track,
              0.5 + 0.5 * exp(min(cover.w - time_s, 0.0) / drying_s), marks.y);
  imprint = vec4(cos(marks.z), sin(marks.z), marks.x != tamped, cover.x);
  wildness = marks.w;
  haze = haze_before((world_from_view * view).xyz);
}
