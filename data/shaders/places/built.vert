// Scenery has few vertices and many pixels, so it is lit at its vertices.
#include "lighting/haze.glsl"
#include "lighting/light.glsl"
#include "places/night.glsl"

// As SceneryVertex.
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 paint;
layout(location = 2) in vec4 mapping;
layout(location = 3) in vec4 normal;

out vec3 texel;
out vec3 in_shade;    // What a white texel gives.
out vec3 from_key;    // What the sun adds to that.
out vec3 from_air;    // Whatever the texel.
out vec3 from_glass;  // The sky in it, and the light behind it.
out mat2x3 in_maps;

void main() {
  vec3 at_m = position.xyz;
  gl_Position = clip_from_view * (view_from_world * vec4(at_m, 1.0));
  texel = vec3(mapping.xy, position.w);
  in_maps = in_shadow_maps(at_m, normal.xyz);

  vec3 to_eye = normalize(eye_m - at_m);
  vec4 haze = haze_before(at_m);
  float clear = 1.0 - haze.a;
  vec3 albedo = 0.66 * clear * paint.rgb;
  in_shade = shade(Surface(at_m, normal.xyz, normal.xyz, albedo, 0.0, 1.0, 0.0), to_eye);
#ifdef KEY_LIT
  from_key = albedo * key_light * max(dot(normal.xyz, to_key), 0.0);
#else
  from_key = vec3(0.0);
#endif

  float grazing = 1.0 - abs(dot(normal.xyz, to_eye));
  vec3 mirrored = sky_light * clear * (0.07 + 0.5 * grazing * grazing * grazing);
  from_air = haze.rgb * haze.a + 0.5 * normal.w * mirrored;
  // A signal light has its own colour, and shows by day too.
  vec3 lit = paint.a > 1.0 ? paint.rgb * (0.1 + lights_on) : 1.3 * warm_light * lights_on;
  from_glass = mirrored + clear * paint.a * lit;
}
