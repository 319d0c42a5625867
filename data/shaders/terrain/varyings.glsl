// What passes from ground.vert to ground.frag. Each kind of ground uses only some of it, and the
// compiler drops the rest.

#include "constants"
#include "lighting/overhead.glsl"

const bool worked = GROUND == 0;
const bool distant = GROUND == 2;

VARYING vec4 place;   // In the heightfield's frame, and openness.
VARYING vec4 ground;  // Gradient, depth below the original surface, and thickness of loose cover.
VARYING vec4 sight;   // To the eye in metres, and the angle that a pixel spans.
VARYING vec4 spoil_colour;
flat VARYING vec3 spoil_stones;
VARYING vec4 work;  // Cut, pressed by a track, freshness, and place across the tool.
VARYING vec4 haze;
VARYING float wildness;
VARYING mat2x3 in_maps;
VARYING vec3 overheads_m[overhead_slots];
flat VARYING vec4 imprint;  // Heading of the mark, whether teeth made it, and the spoil's soil.

#if CARRIED
uniform mat4 world_from_field;
#else
const mat4 world_from_field = mat4(1.0);
#endif
