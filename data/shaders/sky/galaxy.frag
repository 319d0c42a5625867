#include "lighting/tone.glsl"

uniform sampler2D galaxy_map;

in vec2 uv;
in vec3 passes;
out vec4 colour;

void main() { colour = added(texture(galaxy_map, uv).rgb * passes); }
