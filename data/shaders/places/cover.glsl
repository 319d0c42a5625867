// What lies on ground that has not been disturbed: turf, a pavement or a photograph.

// Whether all unworked ground is covered, so that its soil need not be worked out.
const bool soil_is_hidden = false;

// Lays it over the soil of a surface, and returns any light that it adds. `intact` is 0 where the
// ground has been cut or covered, `pressed` is 1 in a track's print, and `depth_m` is below the
// original surface.
vec3 cover_ground(inout Surface surface, vec4 patches, float footprint, float intact, float pressed,
                  float depth_m) {
  return vec3(0.0);
}
