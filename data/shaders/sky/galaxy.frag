uniform sampler2D galaxy_map;

in vec2 uv;
in vec3 passes;
out vec4 colour;

void main() { colour = vec4(texture(galaxy_map, uv).rgb * passes, 0.0); }
