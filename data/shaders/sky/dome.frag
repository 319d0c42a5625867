#include "sky/dither.glsl"

in vec3 shown;
out vec4 colour;

void main() { colour = vec4(shown + dither(), 0.0); }
