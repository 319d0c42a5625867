// Anti-aliasing: where brightness steps, blurs along the step and not across it.

#include "view.glsl"

uniform sampler2D picture;

in vec2 uv;

out vec4 colour;

vec3 at(vec2 offset_px) { return textureLod(picture, uv + offset_px / picture_px, 0.0).rgb; }
float brightness(vec3 rgb) { return dot(rgb, vec3(0.35, 0.5, 0.15)); }

void main() {
  vec3 own = at(vec2(0.0));
  // Each of these is the mean of four pixels.
  vec4 corners = vec4(brightness(at(vec2(-0.5, -0.5))), brightness(at(vec2(0.5, -0.5))),
                      brightness(at(vec2(-0.5, 0.5))), brightness(at(vec2(0.5, 0.5))));
  vec2 rise = vec2(dot(corners, vec4(-1, 1, -1, 1)), dot(corners, vec4(-1, -1, 1, 1)));
  // The nearer to level or upright an edge is, the longer its stairs.
  vec2 along = vec2(-rise.y, rise.x) / (min(abs(rise.x), abs(rise.y)) + 0.02);
  along *= min(1.0, 3.0 / (length(along) + 1e-6));
  vec3 blurred = 0.5 * (at(0.4 * along) + at(-0.4 * along));
  // The grain of soil is fainter than an outline, and is left sharp.
  colour = vec4(mix(own, blurred, 0.8 * smoothstep(0.08, 0.25, length(rise))), 1.0);
}
