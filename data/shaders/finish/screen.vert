layout(location = 0) in vec4 corner;  // In clip space.

out vec2 uv;

void main() {
  uv = 0.5 * corner.xy + 0.5;
  gl_Position = vec4(corner.xyz, 1.0);
}
