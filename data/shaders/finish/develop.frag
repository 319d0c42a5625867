// From the scene's target to the display's colours. Where brightness steps, it blurs along the step
// and not across it; elsewhere it sharpens the grain that scaling will soften.

#include "lighting/tone.glsl"
#include "sky/dither.glsl"
#include "view.glsl"

uniform sampler2D picture;
uniform sampler2D glare;

in vec2 uv;

out vec4 colour;

const float sharpening = QUALITY == 1 ? 0.15 : 0.4;
const float glare_share = 0.06;

vec3 scene_at(float column, float row) {
  vec3 held = texelFetch(picture, ivec2(column, row), 0).rgb;
#ifdef HDR
  // Mixed as the display will show them, or a highlight would swamp its neighbours.
  return sqrt(min(held, 4.0));
#else
  return held;
#endif
}

void main() {
  vec2 pixel = gl_FragCoord.xy;
  vec2 high = min(pixel + 1.0, picture_px - 0.5);  // The low side is rounded toward 0.
  vec3 middle = scene_at(pixel.x, pixel.y);
  vec3 left = scene_at(pixel.x - 1.0, pixel.y);
  vec3 right = scene_at(high.x, pixel.y);
  vec3 below = scene_at(pixel.x, pixel.y - 1.0);
  vec3 above = scene_at(pixel.x, high.y);

  // The grain of soil is fainter than an outline.
  vec2 rise = abs(vec2(right.g - left.g, above.g - below.g)) +
              0.5 * abs(vec2(right.g + left.g, above.g + below.g) - 2.0 * middle.g) + 1e-4;
  float edge = clamp(8.0 * max(rise.x, rise.y) - 0.7, 0.0, 1.0);
  vec2 weight = edge * (0.3 * rise.yx / (rise.x + rise.y) + 0.04) - (1.0 - edge) * 0.25 * sharpening;
  vec3 shown = middle + weight.x * (left + right - 2.0 * middle) +
               weight.y * (below + above - 2.0 * middle);
#ifdef HDR
  vec3 light = shown * max(shown, 0.0);
  if (QUALITY == 2) light += glare_share * texture(glare, uv).rgb;
  shown = tone_curve(light) + grain();
#endif
  colour = vec4(shown, 1.0);
}
