// Laying things on the sky, for vertex shaders.
#include "sky/air.glsl"

uniform mat4 clip_from_sky;
uniform float air_depth;  // Optical depth of the air straight overhead.

const float turn = 6.2831853;

// Just short of the far plane, so that rounding cannot clip it.
vec4 at_infinity(vec3 direction) {
  vec4 clip = clip_from_sky * vec4(direction, 0.0);
  return vec4(clip.xy, 0.9999998 * clip.w, clip.w);
}

vec3 toward(float heading_turns, float elevation) {
  return vec3(vec2(cos(turn * heading_turns), sin(turn * heading_turns)) * cos(elevation),
              sin(elevation));
}

// The share of light from space that comes through the air. Blue is lost first.
vec3 air_passes(vec3 direction) {
  return exp(-air_depth * vec3(0.8, 1.0, 1.25) / (max(direction.z, 0.0) + 0.045));
}
