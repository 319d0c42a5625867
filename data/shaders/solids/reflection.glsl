#include "lighting/light.glsl"

uniform vec3 mirrored_zenith;
uniform vec3 mirrored_horizon;

// The sky and the ground as a surface mirrors them: with a sharper horizon the glossier it is.
vec3 reflection(vec3 normal, vec3 to_eye, float gloss) {
  vec3 mirrored = reflect(-to_eye, normal);
  float blur = 1.02 - gloss;
  vec3 sky = QUALITY == 0 ? sky_light * (2.5 - 1.6 * max(mirrored.z, 0.0))
                          : mix(mirrored_horizon, mirrored_zenith, sqrt(max(mirrored.z, 0.0)));
  // Things stand about a site, so a polished rod shows streaks and not one even tone.
  float streaks = 1.0 + max(gloss - 0.75, 0.0) *
                            (30.0 * abs(fract(1.3 * mirrored.x + mirrored.y) - 0.5) - 4.5);
  return streaks * mix(ground_light, sky, 0.2 + 0.8 * smoothstep(-blur, blur, mirrored.z));
}

// Schlick's: any surface is a mirror at a grazing angle.
float fresnel(vec3 normal, vec3 to_eye) {
  float grazing = 1.0 - clamp(dot(normal, to_eye), 0.0, 1.0);
  return dielectric + 0.7 * grazing * grazing * grazing * grazing;
}

// Linear light toward the eye from paint, plastic or metal, with the sky mirrored in it. `metal` is
// 1 for bare metal, whose albedo is the colour of its reflection.
vec3 shade(Surface surface, float metal, vec3 to_eye) {
  // The dust on paint dims its highlight.
  vec3 reflectance = mix(vec3(0.55 * dielectric), surface.albedo, metal);
  float coat = surface.gloss * fresnel(surface.normal, to_eye);
  vec3 mirrored = mix(vec3(coat), surface.albedo, metal) * surface.openness;
  // Metal on a site is never clean, and its film of dust is matt.
  surface.albedo *= (1.0 - coat) * (1.0 - 0.8 * metal);
  return lit_surface(surface, reflectance, to_eye) +
         reflection(surface.normal, to_eye, surface.gloss) * mirrored;
}
