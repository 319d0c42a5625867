// Covers the part of the picture that loose soil may lie in.

uniform vec4 soil_area;  // Lower left and upper right, in clip space.

layout(location = 0) in vec2 corner;

void main() { gl_Position = vec4(mix(soil_area.xy, soil_area.zw, 0.5 + 0.5 * corner), 0.0, 1.0); }
