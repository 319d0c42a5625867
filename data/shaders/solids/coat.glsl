// The soil that clings to one part of a machine: on its outside, and then on its inside.

uniform vec4 coat_colours[2];  // Dry and linear; cover in alpha.
uniform vec4 coat_lines[2];    // The plane that reach is measured from.
uniform vec4 coat_states[2];   // Reach, damp, how scoured, and the length of the cutting edge.
uniform vec3 hollow_middle_m;
uniform vec3 hollow_half_m;

// `holds` is how readily this face keeps soil.
void add_coat(inout Finish finish, vec3 at_m, vec3 facing, float holds, vec4 patches, vec2 uv_m,
              float pixel_m) {
  vec3 inward_m = hollow_middle_m - at_m;
  bool inside = dot(facing, inward_m) > 0.0 &&
                all(lessThan(abs(inward_m), hollow_half_m + vec3(0.02, 0.0, 0.02)));
  vec4 soil = inside ? coat_colours[1] : coat_colours[0];
  vec4 line = inside ? coat_lines[1] : coat_lines[0];
  vec4 state = inside ? coat_states[1] : coat_states[0];
  float along_m = dot(line, vec4(at_m, 1.0));

#if QUALITY == 0
  float score = patches.w;
  vec4 crumb = vec4(0.5);
#else
  // Soil slides on from the end, and scores the steel that way.
  float across_m = abs(facing.y) > 0.7 ? at_m.x * line.z - at_m.z * line.x : at_m.y;
  float score = textureLod(mottle, vec2(0.035 * along_m, 0.9 * across_m), mip_level(0.6 * pixel_m)).w;
  score = (score - 0.5) * clamp(1.3 - 0.2 * along_m / max(state.w, 0.2), 0.35, 1.0);
  vec4 crumb = textureLod(soil_relief, vec3(uv_m / fine_m, 3.0), mip_level(pixel_m / fine_m));
#endif

  if (state.w > 0.0) {
    // Steel that cuts rusts while it stands, and work brightens it.
    float edge = smoothstep(1.5, 0.6, along_m / state.w + 2.2 * score);
    float bare = state.z * max(edge, 0.3 * smoothstep(0.06, 0.25, score) * step(along_m, state.x));
    float rust = (1.0 - state.z) * min(3.0 * finish.metal, 1.0) * clamp(0.5 + 2.5 * patches.z, 0.1, 0.9);
    cover_with(finish, vec3(0.1, 0.075, 0.062) * (1.0 + 1.5 * score), 0.35, rust);
    cover_with(finish, vec3(0.6, 0.6, 0.61) * (1.0 + score), 0.68 + 0.4 * score, bare);
    finish.metal += 0.85 * bare;
    soil.a *= 1.0 - 0.92 * edge * state.z;
  }

  float reached = smoothstep(-0.1, 0.35, state.x - along_m + 0.9 * patches.z + 0.7 * score);
  float amount = soil.a * reached * (0.55 + 0.75 * holds);
  float film = clamp(amount * (1.25 + 2.2 * patches.z + 2.0 * score), 0.0, 0.85);
  float crust = smoothstep(0.62, 0.84, amount * (0.9 + 2.0 * patches.z + 1.3 * patches.w + (QUALITY > 0 ? 1.6 * score : 0.0)));
  // A smear dries at once, and a crust stays damp.
  vec3 dry = soil_albedo(vec4(soil.rgb, 0.0), soil.rgb, mean_relief, 0.55);
  vec3 damp = soil_albedo(vec4(soil.rgb, state.y), soil.rgb, mean_relief, 1.0);
  cover_with(finish, dry, 0.2, film);
  cover_with(finish, damp * (QUALITY > 0 ? 0.65 + 0.7 * crumb.z + score : 1.0), 0.12 + 0.3 * state.y, crust);
  finish.slope += crust * smoothstep(0.0, 0.2, patches.w) * 1.4 * (crumb.xy - 0.5);
}
