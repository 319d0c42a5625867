layout(location = 0) in vec4 position;  // In clip space.

void main() { gl_Position = vec4(position.xyz, 1.0); }
