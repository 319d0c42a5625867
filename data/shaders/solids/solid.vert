#include "lighting/haze.glsl"
#include "lighting/shadow.glsl"

uniform mat4 osg_ModelViewMatrix;

// As SolidVertex.
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 colour;

out vec3 world_m;
out vec4 facing;  // And gloss.
out vec4 paint;   // And lustre.
out vec4 own_m;   // In the part's frame, and dirt.
out vec3 own_facing;
out vec4 haze;
out vec4 sight;  // To the eye in metres, and the angle that a pixel spans.
out mat2x3 in_maps;

void main() {
  vec4 view = osg_ModelViewMatrix * vec4(position.xyz, 1.0);
  // A wire has minus its radius for its gloss. It is never drawn thinner than a pixel, which would
  // break it into dashes, but fainter.
  float wire_m = max(-normal.w, 0.0);
  float swell_m = wire_m > 0.0 ? max(0.6 * length(view.xyz) / focal_px - wire_m, 0.0) : 0.0;
  vec3 view_normal = mat3(osg_ModelViewMatrix) * normal.xyz;
  view.xyz += swell_m * view_normal;
  gl_Position = clip_from_view * view;
  world_m = (world_from_view * view).xyz;
  facing = vec4(mat3(world_from_view) * view_normal, max(normal.w, 0.0));
  paint = colour;
  own_m = position;
  own_facing = normal.xyz;
  haze = haze_before(world_m);
  haze.a = mix(haze.a, 0.6, swell_m / (swell_m + wire_m + 1e-6));
  sight = vec4(eye_m - world_m, 1.0 / focal_px);
  in_maps = in_shadow_maps(world_m, facing.xyz);
}
