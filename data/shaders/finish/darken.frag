uniform sampler2D picture;

in vec2 uv;

out vec4 colour;

void main() { colour = vec4(0.0, 0.0, 0.0, 1.0 - texture(picture, uv).r); }
