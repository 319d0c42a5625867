#include "sky/place.glsl"

uniform vec2 sky_size_px;
uniform float starlight;

layout(location = 0) in vec4 star;
flat out vec3 light;
flat out vec3 spot;  // Its centre and its radius, in pixels.

void main() {
  float brightness = starlight * length(star.xyz);
  vec3 direction = normalize(star.xyz);
  gl_Position = at_infinity(direction);
  float radius_px = max(1.0, sky_size_px.y / 900.0) * (1.1 + 0.6 * sqrt(brightness));
  spot = vec3((0.5 + 0.5 * gl_Position.xy / gl_Position.w) * sky_size_px, radius_px);
  gl_PointSize = 2.0 * radius_px;
  light = mix(vec3(0.7, 0.82, 1.0), vec3(1.0, 0.82, 0.62), star.w) * brightness *
          air_passes(direction);
}
