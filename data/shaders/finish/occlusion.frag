// Ambient occlusion in small corners, from the depth buffer. Each pixel of a square of four looks
// in different directions, and darken.frag takes their mean.

#include "view.glsl"

uniform sampler2D picture;

out float open;

const int taps = QUALITY == 1 ? 6 : 8;
const float reach_m = 0.45;

vec3 point_at(vec2 pixel) {
  pixel = floor(clamp(pixel, vec2(0.0), picture_px - 1.0));
  return view_point(pixel + 0.5, metres_ahead(texelFetch(picture, ivec2(pixel), 0).r));
}

// Toward the neighbour that is nearer in depth, which is more likely to be on the same surface.
vec3 tangent(vec3 point, vec2 step_px) {
  vec2 next = gl_FragCoord.xy + step_px;
  vec2 previous = gl_FragCoord.xy - step_px;
  vec3 on = point_at(next) - point;
  vec3 back = point - point_at(previous);
  bool first = any(lessThan(previous, vec2(0.0)));
  bool last = any(greaterThan(next, picture_px));
  return first || (abs(on.z) < abs(back.z) && !last) ? on : back;
}

void main() {
  vec3 point = point_at(gl_FragCoord.xy);
  vec3 normal = normalize(cross(tangent(point, vec2(1.0, 0.0)), tangent(point, vec2(0.0, 1.0))));
  float reach_px = min(reach_m / -point.z, 0.12) * focal_px;
  float turn = float((int(gl_FragCoord.x) & 1) + 2 * (int(gl_FragCoord.y) & 1));

  float hidden = 0.0;
  for (int i = 0; i < taps; ++i) {
    float tap = 4.0 * float(i) + turn;
    float angle = 2.39996 * tap;
    vec2 offset = vec2(cos(angle), sin(angle)) * (tap + 1.5) / float(4 * taps);
    vec3 toward_m = point_at(gl_FragCoord.xy + reach_px * offset) - point;
    float distance_m = length(toward_m) + 1e-4;
    hidden += max(dot(toward_m, normal) / distance_m - 0.12, 0.0) *
              (1.0 - smoothstep(0.5 * reach_m, 1.6 * reach_m, distance_m));
  }
  open = 1.0 - min(1.15 * hidden / float(taps), 0.55) * (1.0 - smoothstep(40.0, 80.0, -point.z));
}
