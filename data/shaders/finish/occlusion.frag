// Ambient occlusion from the depth buffer, at half the scene's size. Each pixel of a square of nine
// looks in different directions, and even_out.frag takes their mean.

#include "lighting/shadow.glsl"
#include "view.glsl"

uniform sampler2D picture;

out vec2 open;  // And how far ahead the pixel is, in metres.

const int taps = QUALITY == 1 ? 6 : 14;
const float reach_m = 1.1;

vec3 point_at(vec2 pixel) {
  pixel = floor(clamp(pixel, vec2(0.0), picture_px - 1.0));
  return view_point(pixel + 0.5, metres_ahead(texelFetch(picture, ivec2(pixel), 0).r));
}

// Toward the neighbour that is nearer in depth, which is more likely to be on the same surface.
vec3 tangent(vec2 pixel, vec3 point, vec2 step_px) {
  vec3 on = point_at(pixel + step_px) - point;
  vec3 back = point - point_at(pixel - step_px);
  return abs(on.z) < abs(back.z) ? on : back;
}

// Corners hide the sky and not the sun, so they darken sunlit ground much less.
float share_from_sky(vec3 point, vec3 normal) {
  vec3 facing = mat3(world_from_view) * normal;
  vec3 at_m = (world_from_view * vec4(point, 1.0)).xyz;
  float direct = key_light.g * max(dot(facing, to_key), 0.0) *
                 key_shadow(in_shadow_maps(at_m, facing), false);
  return sky_light.g / (sky_light.g + direct);
}

void main() {
  vec2 pixel = max(min(2.0 * gl_FragCoord.xy, picture_px - 2.0), 1.0);
  vec3 point = point_at(pixel);
  vec3 normal = normalize(vec3(0.0, 0.0, 1e-12) + cross(tangent(pixel, point, vec2(1.0, 0.0)),
                                                        tangent(pixel, point, vec2(0.0, 1.0))));
  float near_m = min(reach_m, -0.2 * point.z);
  float reach_px = near_m / -point.z * focal_px;
  float turn = dot(floor(mod(gl_FragCoord.xy, 3.0)), vec2(1.0, 3.0));
  vec2 way = vec2(cos(0.6981317 * 4.0 * turn), sin(0.6981317 * 4.0 * turn));

  float hidden = 0.0;
  for (int i = 0; i < taps; ++i) {
    // The taps crowd toward the middle, where things touch.
    float out_by = (float(i) + (turn + 0.5) / 9.0) / float(taps);
    vec2 offset = mat2(way.x, way.y, -way.y, way.x) * normalize(on_disc(i, taps));
    vec3 toward_m = point_at(pixel + offset * (2.0 + reach_px * out_by * (0.3 + 0.7 * out_by))) - point;
    float distance_m = length(toward_m) + 1e-4;
    hidden += max(dot(toward_m, normal) / distance_m - 0.12, 0.0) *
              clamp(1.6 - distance_m / near_m, 0.0, 1.0);
  }
  hidden = min(3.0 * hidden / float(taps), 0.8) * mix(0.42, 1.0, share_from_sky(point, normal));
  open = vec2(1.0 - hidden * (1.0 - smoothstep(60.0, 120.0, -point.z)), -point.z);
}
