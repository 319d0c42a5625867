#include "constants"
#include "view.glsl"

// The blur reaches the same distance over the soil, whatever the camera and the screen.
float kernel_m() { return 3.0 * grain_m; }
float kernel_px(float depth_m) { return kernel_m() * focal_px / depth_m; }

// Off the edge of the picture there is no soil.
float depth_at(sampler2D depths, vec2 pixel) {
  vec2 inside = clamp(pixel, vec2(0.0), picture_px - 0.5);
  return inside == pixel ? texelFetch(depths, ivec2(inside), 0).r : 0.0;
}
