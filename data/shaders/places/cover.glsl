// What lies on ground that has not been disturbed: turf, a pavement or a photograph.

#include "constants"
#if STREET
#include "places/street.glsl"
#endif

// Whether all unworked ground is covered, so that its soil need not be worked out.
const bool soil_is_hidden = TURF == 1;

#if TURF
uniform sampler2D turf;
uniform sampler2D field_map;

// Factors of about 1: on the colour of grass, and in alpha on that of asphalt.
vec4 turf_grain(vec2 at_m, vec4 patches, float footprint) {
  const float turf_px = 512.0;
  const float fine_m = 2.1;
  const float coarse_m = 17.9;
  if (distant) return vec4(1.0);
  vec2 uv_m = at_m + 1.8 * patches.xy;
#if QUALITY == 0
  // One texel, as for the soil's fine grain.
  int mip = int(clamp(mip_level(footprint / fine_m) + 0.5, 0.0, log2(turf_px)));
  vec4 grain = 2.0 * texelFetch(turf, (ivec2(floor(uv_m * turf_px / fine_m)) & (int(turf_px) - 1)) >> mip, mip);
#else
  vec4 grain = 2.0 * textureLod(turf, uv_m / fine_m, mip_level(footprint / fine_m) - 0.4);
  vec2 turned_m = mat2(0.8, 0.6, -0.6, 0.8) * uv_m;
  float level = max(mip_level(footprint / coarse_m), 2.0);
  grain *= 0.6 + 0.8 * textureLod(turf, turned_m / coarse_m, level);
#endif
  return grain;
}

vec3 grass_at(vec2 at_m, vec4 patches, float footprint) {
  vec3 crop = pasture;
  if (!worked && (distant || STREET == 0 || QUALITY > 0)) {
    crop = textureLod(field_map, at_m / fields_m.xy, mip_level(footprint / fields_m.x)).rgb;
    crop *= crop;
  }
  // It is lush in some places, and dry and thin in others.
  return 0.8 * crop * (1.0 + patches.z * vec3(0.9, 0.5, 0.6) + patches.w * vec3(0.35, 0.4, 0.25));
}
#endif

#if ORTHOPHOTO
uniform sampler2D orthophoto;

// It fades out beyond the site, toward its own edge.
vec4 photo_at(vec2 at_m) {
  vec2 uv = vec2(dot(photo_u, vec3(at_m, 1.0)), dot(photo_v, vec3(at_m, 1.0)));
  vec2 inside_m = (0.5 - abs(uv - 0.5)) * photo_m.xy;
  vec2 outside_m = abs(at_m) - site_half_m.xy;
  float fade_m = clamp(max(outside_m.x, outside_m.y), 0.01, 20.0);
  vec4 photo = texture(orthophoto, uv, -0.7);
  return vec4(0.45 * photo.rgb * photo.rgb * (0.7 + 0.3 * photo.rgb),
              photo.a * clamp(min(inside_m.x, inside_m.y) / fade_m, 0.0, 1.0));
}
#endif

// Lays it over the soil of a surface, and returns any light that it adds. `intact` is 0 where the
// ground has been cut or covered, `pressed` is 1 in a track's print, and `depth_m` is below the
// original surface.
vec3 cover_ground(inout Surface surface, vec4 patches, float footprint, float intact, float pressed,
                  float depth_m) {
  vec3 added = vec3(0.0);
#if !CARRIED && (TURF || ORTHOPHOTO)
  vec2 at_m = surface.at_m.xy;
  float share = intact * (1.0 - pressed);
#if TURF
  vec4 grain = turf_grain(at_m, patches, footprint);
  vec3 albedo = grass_at(at_m, patches, footprint) * grain.rgb;
  vec3 normal = surface.facing;
  float detail = grain.g;
#if STREET
  float kerb_face;
  vec4 pavement = pavement_at(at_m, patches, grain.a, kerb_face);
  albedo = mix(albedo, pavement.rgb, pavement.a);
  // The mesh may be too coarse to show the kerb.
  normal = vec3(normal.x, -0.97 * sign(at_m.y) * kerb_face, 1.0 - 0.75 * kerb_face);
  // Tracks only scuff it.
  share = smoothstep(0.2, 0.8, intact) * (1.0 - 0.3 * pressed) * smoothstep(0.04, 0.01, depth_m);
  detail = grain.a;
#else
  if (worked) {
    // Humus darkens the top of the bank, and turf tears raggedly.
    float in_bank = 1.0 - min(ground.w / 0.03, 1.0) * step(0.6, surface.facing.z);
    float topsoil = in_bank * smoothstep(0.32, 0.2, depth_m + 0.25 * patches.w) * step(-0.01, depth_m);
    surface.albedo *= mix(vec3(1.0), vec3(0.4, 0.42, 0.46), topsoil);
    // What is left in a print is bruised and muddy.
    if (QUALITY > 0) albedo = mix(albedo, surface.albedo, min(1.3 * pressed, 0.55));
    share *= smoothstep(0.5, 0.85, surface.facing.z);
    share = smoothstep(0.35, 0.6, share * (0.7 + 0.35 * grain.g));
  }
#endif
  if (!worked) share = 1.0;
  surface.normal = worked ? normalize(mix(surface.normal, normal, share)) : normal;
  surface.gloss *= 1.0 - share;
#else
  vec3 albedo = surface.albedo;
  float detail = albedo.g / soil_albedo(stratum_colours[0], stratum_stones[0].rgb, mean_relief, 0.0).g;
#endif
#if ORTHOPHOTO
  // From close by, the ground's own grain stands for what is finer than the photograph's pixels.
  vec4 photo = photo_at(at_m);
  albedo = mix(albedo, photo.rgb * mix(1.0, detail, 0.6), photo.a);
#endif
  surface.albedo = soil_is_hidden && !worked ? albedo : mix(surface.albedo, albedo, share);
#if STREET
  added = surface.albedo * street_light(at_m);
#endif
#endif
  return added;
}
