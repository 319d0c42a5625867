// What the surface of a made thing is like at one pixel.
struct Finish {
  vec3 albedo;
  float gloss;
  float metal;
  vec2 slope;
};

// Lays a share of something matt over it.
void cover_with(inout Finish finish, vec3 albedo, float gloss, float share) {
  finish.albedo = mix(finish.albedo, albedo, share);
  finish.gloss = mix(finish.gloss, gloss, share);
  finish.metal *= 1.0 - share;
}

// Of something that has stood on the site: a film of its dust, thickest on what faces up, and
// crusts of dried mud where there is most dirt.
void weather(inout Finish finish, float dirt, float upward, vec4 patches) {
  float film = clamp(dirt * (0.5 + 0.25 * upward + 0.7 * patches.z), 0.0, 1.0);
  float crust =
      smoothstep(0.52, 1.05, dirt + 0.55 * patches.z + 0.45 * patches.w) * min(3.0 * dirt, 1.0);
  vec3 soil = soil_albedo(vec4(dirt_colour, 0.0), dirt_colour, mean_relief, 0.0);
  cover_with(finish, soil * (1.0 + patches.w), 0.35 * finish.gloss,
             1.0 - (1.0 - film) * (1.0 - 0.85 * crust));
}

// Of a washed machine that has done some years of work: stains, dull patches, and chips on its
// edges. `bend_per_m` is its curvature.
void wear(inout Finish finish, float use, float bend_per_m, vec4 patches, vec4 specks,
          float streak, float pixel_m) {
  const vec3 old_steel = vec3(0.055, 0.04, 0.032);
  const vec3 dust = vec3(0.17, 0.135, 0.1);
  float runs = smoothstep(-0.02, 0.3, streak) * smoothstep(-0.15, 0.2, patches.x);
  float stain = use * (0.4 + 0.35 * patches.z + 0.25 * specks.z + 0.6 * runs);
  finish.albedo *= 1.0 - 0.55 * stain;
  finish.gloss *= 1.0 - 0.3 * stain;
  // No wash gets it out of rubber, or off what is low down.
  float porous = smoothstep(0.46, 0.34, finish.gloss) * (1.0 - min(3.0 * finish.metal, 1.0));
  float ingrained = smoothstep(0.2, 0.6, use) * (0.12 + 0.4 * porous);
  cover_with(finish, dust, 0.2, ingrained * clamp(0.8 + 2.5 * patches.w + specks.w + runs, 0.1, 1.7));
  // A chip that is smaller than a pixel would only sparkle.
  float near = smoothstep(0.009, 0.003, pixel_m);
  float edge = near * smoothstep(25.0, 70.0, bend_per_m);
  float chip = edge * smoothstep(0.34, 0.38, specks.w + patches.z + 0.5 * use);
  float painted = smoothstep(0.1, 0.2, use) * step(0.45, finish.gloss);
  cover_with(finish, old_steel, 0.4, 0.8 * painted * chip);
}
