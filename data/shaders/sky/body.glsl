// What a planet's disc and its rings share. The disc's axes are x to the right, y up and z toward
// the viewer, with the origin at the planet's centre and lengths in its radii.

uniform mat3 world_from_disc;
uniform mat3 body_from_disc;  // The body's y is its north pole.
uniform vec3 disc_to_sun;
uniform float tangent;  // Of the planet's angular radius.
uniform float secant;
uniform float halo_height;
uniform float ring_inner;
uniform float ring_outer;

const float sunshine = 1.7;

vec3 north_pole() { return vec3(0.0, 1.0, 0.0) * body_from_disc; }

float across_rings(float radii) { return (radii - ring_inner) / (ring_outer - ring_inner); }

// A body is seen through the air, so its night side is the colour of the sky. The sky over its lit
// side is thinned a little, as a painter would, to keep the colours.
vec3 through_air(vec3 light, vec3 air, vec3 passes) {
  vec3 seen = light * passes;
  return seen + air * (1.0 - passes.g * (0.12 + 0.6 * min(3.0 * (seen.r + seen.g), 1.0)));
}
