#include "lighting/tone.glsl"

uniform sampler2DArray skins;

in vec4 texel;
in vec3 in_shade;
in vec3 from_key;
in vec4 from_air;

out vec4 colour;

void main() {
  vec4 leaves = texture(skins, texel.xyz);
  if (leaves.a < 0.4) discard;
  vec3 albedo = leaves.rgb * leaves.rgb / (leaves.a * leaves.a);
  albedo = mix(albedo, vec3(dot(albedo, vec3(0.3, 0.5, 0.2))), 0.22);
  float glow = from_air.a * max(albedo.r - 0.3, 0.0);
  colour = vec4(
      to_scene(albedo * (in_shade + from_key * clamp(texel.w, 0.04, 0.9) + glow) + from_air.rgb), 1.0);
}
