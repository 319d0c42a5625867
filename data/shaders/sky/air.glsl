// The light that the air scatters toward the eye. It is smooth, so it can be taken at vertices.

uniform vec3 air_zenith;
uniform vec3 air_horizon;
uniform vec3 air_glow;
uniform vec3 air_to_sun;

// Linear, for a unit direction. Below the horizon it stays as it is at the horizon.
vec3 air_colour(vec3 direction) {
  float height = max(direction.z, 0.0);
  float thickness = 0.8 * exp(-11.0 * height) + 0.2 * exp(-3.0 * height);
  float from_sun = 1.0 - dot(direction, air_to_sun);
  float glow = 0.55 * thickness * thickness * exp(-1.6 * from_sun) +
               0.45 * (0.35 + 0.65 * thickness) * exp(-14.0 * from_sun);
  return mix(air_zenith, air_horizon, thickness) + air_glow * glow;
}
