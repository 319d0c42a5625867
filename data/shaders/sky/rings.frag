// A flat annulus, drawn after its planet. The planet hides and shades it by arithmetic.
#include "lighting/tone.glsl"
#include "sky/body.glsl"

uniform sampler2D ring_map;
uniform vec3 ring_colour;

in vec3 point;
in vec3 air;
in vec3 passes;
out vec4 colour;

// How near to the planet's centre a ray from this point passes.
float nearest_pass(vec3 direction) {
  return length(point + direction * max(-dot(point, direction), 0.0));
}

void main() {
  vec2 ring = texture(ring_map, vec2(across_rings(length(point)), 0.5)).rg;
  float miss = nearest_pass(normalize(vec3(0.0, 0.0, secant / tangent) - point));
  float seen = clamp((miss - 1.0) / max(fwidth(miss), 1e-5) + 0.5, 0.0, 1.0);
  float sunlit = smoothstep(0.98, 1.03, nearest_pass(disc_to_sun));

  // From their unlit face, the thin rings glow and the thick ones are dark.
  float sun_height = dot(disc_to_sun, north_pole());
  float face = sun_height * north_pole().z > 0.0 ? 1.0 : 1.0 - 0.7 * ring.r;
  vec3 albedo = ring_colour * ring.g * ring.g * mix(ring_colour, vec3(1.0), ring.g);
  vec3 light = albedo * (sunshine * sunlit * face * (0.5 + 0.5 * abs(sun_height)) + 0.007);
  colour = vec4(to_scene(through_air(light, air, passes)), ring.r * seen);
}
