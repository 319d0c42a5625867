// The light of the sky, which may change from one picture to the next. A matt surface that faces a
// light shows its albedo times that light.

#pragma import_defines(LAMPS_LIT)

// Low quality has time for the key light or for the work lights, and never draws both.
#if QUALITY > 0 || !defined(LAMPS_LIT)
#define KEY_LIT
#endif

relayed vec3 to_key;  // The sun, or at night a planet.
relayed vec3 key_light;
relayed vec3 sky_light;     // On a surface that faces up.
relayed vec3 ground_light;  // On one that faces down.
relayed vec3 east_light;    // What a wall gains by facing east, and loses by facing west.
relayed vec3 north_light;

// What a surface that faces this way gets from the sky, the planets and the ground.
vec3 ambient(vec3 normal) {
  vec3 light = mix(ground_light, sky_light, 0.5 + 0.5 * normal.z);
#if QUALITY > 0 || !defined(KEY_LIT)
  light = max(light + east_light * normal.x + north_light * normal.y, 0.0);
#endif
  return light;
}
