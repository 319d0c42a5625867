uniform sampler2D panel;

in vec2 uv;
out vec4 colour;

void main() { colour = vec4(texture(panel, uv).rgb, 0.0); }
