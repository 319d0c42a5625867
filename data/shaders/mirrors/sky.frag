// The air alone: a mirror has no room for clouds, stars or planets.
#include "lighting/tone.glsl"
#include "sky/air.glsl"

in vec3 ray;

out vec4 colour;

void main() { colour = vec4(to_scene(air_colour(normalize(ray))), 1.0); }
