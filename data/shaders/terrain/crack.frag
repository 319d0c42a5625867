in float darkness;

out vec4 colour;

void main() { colour = vec4(0.0, 0.0, 0.0, darkness); }
