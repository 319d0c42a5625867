// One of the two passes that fuse the grains into a body of soil.

#include "soil/kernel.glsl"

uniform sampler2D depths;
uniform vec2 direction;

out float blurred_m;

const int taps_a_side = QUALITY == 0 ? 3 : QUALITY == 1 ? 4 : 6;

void main() {
  float own = depth_at(depths, gl_FragCoord.xy);
  float own_m = abs(own);
  // The kernel widens by skipping pixels. Only pixels that hold soil are written, and only those
  // are weighed, so skipping can leave no stray ones.
  vec2 stride = direction * kernel_px(own_m) / float(taps_a_side);
  float sum_m = 0.0;
  float weights = 1.0;
  for (int i = 1; i <= taps_a_side; ++i) {
    float reach = float(i) / float(taps_a_side);
    vec2 steps_m = abs(vec2(depth_at(depths, gl_FragCoord.xy + float(i) * stride),
                            depth_at(depths, gl_FragCoord.xy - float(i) * stride))) - own_m;
    // Soil that lies well before or behind is another body.
    vec2 near = max(1.0 - steps_m * steps_m / (4.0 * kernel_m() * kernel_m()), 0.0);
    vec2 weight = exp(-1.5 * reach * reach) * near * near;
    sum_m += dot(weight, steps_m);
    weights += weight.x + weight.y;
  }
  blurred_m = own < 0.0 ? own : own + sum_m / weights;
}
