// Anti-aliasing: where brightness steps, blurs along the step and not across it.

#include "view.glsl"

uniform sampler2D picture;

in vec2 uv;

out vec4 colour;

float brightness(ivec2 pixel) { return texelFetch(picture, pixel, 0).g; }

void main() {
  vec2 texel = vec2(dFdx(uv.x), dFdy(uv.y));
  ivec2 low = max(ivec2(gl_FragCoord.xy) - 1, 0);
  ivec2 high = ivec2(min(gl_FragCoord.xy + 1.0, picture_px - 0.5));
  vec4 corners = vec4(brightness(low), brightness(ivec2(high.x, low.y)),
                      brightness(ivec2(low.x, high.y)), brightness(high));
  vec2 rise = vec2(dot(corners, vec4(-1, 1, -1, 1)), dot(corners, vec4(-1, -1, 1, 1)));
  // The nearer to level or upright an edge is, the longer its stairs. The grain of soil is
  // fainter than an outline, and is left sharp.
  float contrast = length(rise) + 1e-5;
  float reach_px = min(0.45 * contrast / (min(abs(rise.x), abs(rise.y)) + 0.02), 1.2) *
                   smoothstep(0.14, 0.36, contrast);
  vec2 along = vec2(-rise.y, rise.x) * (reach_px / contrast) * texel;
  colour = 0.5 * (textureLod(picture, uv + along, 0.0) + textureLod(picture, uv - along, 0.0));
}
