#include "sky/place.glsl"

uniform mat3 sky_from_panel;
uniform vec2 panel_shown;

layout(location = 0) in vec2 corner;
out vec2 uv;

void main() {
  uv = 0.5 + 0.5 * corner * panel_shown;
  gl_Position = at_infinity(sky_from_panel * vec3(corner * panel_shown, 1.0));
}
