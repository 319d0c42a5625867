// Lights the screen-space mesh and lays it over the scene.

#include "soil/kernel.glsl"
#include "soil/loose.glsl"

uniform sampler2D depths;
uniform sampler2D raw_depths;
uniform sampler2D uvs;
uniform sampler2D normals;

out vec4 colour;

// Fitted so that grains match settled spoil, which at low quality has few clods on it.
const float roughest = QUALITY == 0 ? 0.33 : 0.6;
const float lump_tone = QUALITY == 0 ? 0.06 : 0.02;

// Along the blurred surface. At an outline, it is taken from the side that has soil.
vec3 tangent(vec3 point, vec2 step_px) {
  float pixel_m = -point.z / focal_px;
  vec3 sum = vec3(0.02 * pixel_m * step_px, 0.0);
  for (float side = -1.0; side <= 1.0; side += 2.0) {
    vec2 pixel = gl_FragCoord.xy + side * step_px;
    vec3 chord = view_point(pixel, abs(depth_at(depths, pixel))) - point;
    sum += side * chord * (1.0 - smoothstep(0.7, 1.5, abs(chord.z) / (kernel_m() + pixel_m)));
  }
  return sum;
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float depth_m = abs(texelFetch(depths, pixel, 0).r);
  float raw_m = abs(texelFetch(raw_depths, pixel, 0).r);
  vec4 uv = texelFetch(uvs, pixel, 0);
  vec4 own = texelFetch(normals, pixel, 0);
  Material material = unpack_material(own.a);
  vec3 own_normal = normalize(2.0 * own.xyz - 1.0);

  vec3 point = view_point(gl_FragCoord.xy, depth_m);
  vec2 step_px = vec2(max(round(0.4 * kernel_px(depth_m)), 1.0), 0.0);
  vec3 facing = mat3(world_from_view) *
                normalize(cross(tangent(point, step_px.xy), tangent(point, step_px.yx)));

  // The blurred surface alone would look like a liquid. The grains' own normals break it up: a
  // little for sand, and much for a soil that comes out in lumps.
  bool rock = material.kind != grain;
  float lumpy = rock ? 1.0 : lumpiness(material.soil);
  float own_share = rock ? 1.0 : max(0.1 + roughest * lumpy, 1.0 - uv.z * uv.z);
  vec3 normal = normalize(mix(facing, own_normal, own_share));
  facing = normalize(mix(normal, facing, rock ? 0.0 : uv.z));
  // Hollows between lumps are darker.
  float tone = 1.0 + lumpy * (lump_tone + 0.6 * clamp((depth_m - raw_m) / grain_m, -1.0, 0.4));

  vec3 light = shade_loose((world_from_view * vec4(point, 1.0)).xyz, facing, normal,
                           uv.xy * uv_range_m, material, uv.w, tone);
  // It thins to nothing where it meets the ground.
  colour = vec4(to_scene(light), smoothstep(0.0, 0.7, uv.z));
}
