#include "lighting/tone.glsl"

flat in vec3 light;
flat in vec3 spot;
out vec4 colour;

// A soft spot about the star's exact place, so that it does not flicker as the view turns.
void main() {
  vec2 offset = (gl_FragCoord.xy - spot.xy) / spot.z;
  float falloff = max(1.0 - dot(offset, offset), 0.0);
  colour = added(light * falloff * falloff);
}
