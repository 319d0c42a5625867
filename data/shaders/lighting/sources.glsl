// The light of the sky, which may change from one picture to the next. A matt surface that faces a
// light shows its albedo times that light.

#include "constants"

#pragma import_defines(LAMPS_LIT)

// Only high quality has time for both the key light and the work lights.
#if QUALITY == 2 || !defined(LAMPS_LIT)
#define KEY_LIT
#endif

uniform vec3 to_key;  // The sun, or at night a planet.
uniform vec3 key_light;
uniform vec3 sky_light;   // On a surface that faces up.
uniform vec3 east_light;  // What a wall gains by facing east, and loses by facing west.
uniform vec3 north_light;

// On a surface that faces down, from ground of which some is in shade. A software renderer is
// quicker to work this out than to read it.
vec3 ground_light = 0.8 * dirt_colour * (key_light * to_key.z + sky_light);

// What a surface that faces this way gets from the sky, the planets and the ground.
vec3 ambient(vec3 normal) {
  vec3 light = mix(ground_light, sky_light, 0.5 + 0.5 * normal.z);
#if QUALITY == 2 || !defined(KEY_LIT)
  light = max(light + east_light * normal.x + north_light * normal.y, 0.0);
#endif
  return light;
}
