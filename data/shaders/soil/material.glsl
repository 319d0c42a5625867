// The one material of bank, spoil and grains.

uniform sampler2DArray soil_relief;  // Four layers a soil: bank and loose, coarse and fine.
uniform vec4 soil_colours[SOILS];    // Dry and linear; wetness in alpha.
uniform vec4 stone_colours[SOILS];   // Lumpiness in alpha.

const float coarse_m = 5.3;
const float fine_m = 1.37;
const float relief_px = 512.0;

// A texture is laid on whichever of the three axis planes a surface faces most, so it never
// stretches down a wall. Soil has no pattern that would show the joins.
vec2 soil_uv(vec3 at_m, vec3 facing) {
  if (abs(facing.z) > 0.6) return at_m.xy;
  return vec2(abs(facing.x) > abs(facing.y) ? at_m.y : at_m.x, at_m.z);
}

vec3 bumped(vec3 facing, vec2 slope) {
  vec3 rise = abs(facing.z) > 0.6             ? vec3(slope, 0.0)
              : abs(facing.x) > abs(facing.y) ? vec3(0.0, slope)
                                              : vec3(slope.x, 0.0, slope.y);
  return normalize(facing - rise + facing * dot(rise, facing));
}

struct Relief {
  vec2 slope;
  float tone;  // About 1.
  float stone;
};

// What is left of it from afar.
const Relief mean_relief = Relief(vec2(0.0), 1.0, 0.02);

// For a pixel that covers this share of a texture's side. A float's bits are nearly its logarithm.
float mip_level(float share) {
  return float(floatBitsToInt(share * relief_px)) / float(1 << 23) - 126.95;
}

// The width of surface that a pixel covers. It errs toward sharpness at a grazing angle.
float footprint_m(float pixel_m, vec3 facing, vec3 to_eye) {
  return pixel_m * inversesqrt(max(abs(dot(facing, to_eye)), 0.02));
}

// Settled ground is most of a picture, and at low quality takes its grain from one texel and
// not from four.
vec4 relief_texel(vec3 place, float level) {
#if QUALITY == 0 && defined(GROUND)
  int mip = int(clamp(level + 0.5, 0.0, log2(relief_px)));
  ivec2 texel = ivec2(floor(place.xy * relief_px)) & (int(relief_px) - 1);
  return texelFetch(soil_relief, ivec3(texel >> mip, place.z + 0.5), mip);
#else
  return textureLod(soil_relief, place, level);
#endif
}

Relief relief_at(vec2 uv_m, float soil, bool loose, float footprint) {
  const mat2 turned = mat2(0.8, 0.6, -0.6, 0.8);
  float layer = 4.0 * soil + (loose ? 2.0 : 0.0);
  float level = mip_level(footprint / coarse_m);
  vec4 coarse = relief_texel(vec3(turned * uv_m / coarse_m, layer), level);
  vec4 fine = relief_texel(vec3(uv_m / fine_m, layer + 1.0), level + log2(coarse_m / fine_m));
  float bare = 1.0 - 0.7 * coarse.a;
  vec2 slope = (coarse.xy - 0.5) * turned + (fine.xy - 0.5) * bare;
  return Relief(3.2 * slope, 2.0 * coarse.z * mix(1.0, 2.0 * fine.z, bare), max(coarse.a, fine.a));
}

// `fresh` is 1 for soil just turned up, which is damp, and 0 for a crust that has long been dry.
vec3 soil_albedo(vec4 soil, vec3 stone, Relief relief, float fresh) {
  float damp = fresh * (0.3 + 0.7 * soil.a);
  vec3 dusty = mix(soil.rgb, vec3(0.42, 0.37, 0.3), 0.16 * (1.0 - fresh));
  // Pale soil is held back from the top of the tone curve, where it would lose its hue.
  vec3 earth = dusty * (1.0 - 0.62 * damp) / (0.87 + dusty.r * (0.8 + 1.05 * dusty.r));
  return mix(earth, stone, relief.stone * (0.8 - 0.5 * damp)) * relief.tone;
}

// 0 for a soil that runs like sand, and 1 for one that comes out in lumps or is all stones.
float lumpiness(int soil) { return stone_colours[soil].a; }

// Wet soil is smoother, and has a sheen.
float soil_gloss(vec4 soil, float fresh) { return 0.1 + 0.4 * fresh * soil.a; }
// Steel closes the pores of a clay, and polishes it.
float smeared_gloss(vec4 soil) { return 0.36 + 0.4 * soil.a; }
float soil_roughness(vec4 soil, float fresh) { return 1.0 - 0.4 * fresh * soil.a; }
