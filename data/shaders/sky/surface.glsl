// A planet's textures, looked up from a point on the unit sphere in the body's axes.

uniform sampler2D colour_map;
uniform sampler2D normal_map;
uniform sampler2D polar_colour_map;
uniform sampler2D polar_normal_map;
uniform float tiling;
uniform float map_aspect;
uniform float patch_radius;
uniform float spin_u;
uniform vec2 spin_heading;

const float pi = 3.14159265;

struct Mapping {
  vec2 uv;
  vec2 per_x;  // Derivatives on the screen.
  vec2 per_y;
  float longitude;  // From the meridian that faces the viewer.
};

struct Surface {
  vec3 colour;  // sRGB.
  vec3 bump;    // What the normal map adds to the sphere's normal.
};

// The seam lies at the back, where the longitude jumps. The derivatives come from the point, which
// does not jump, so the sampler sees no seam.
Mapping map_sphere(vec3 point, float width) {
  Mapping mapping;
  mapping.longitude = atan(point.x, point.z);
  vec2 per_rad = vec2(1.0, -map_aspect) * tiling / (2.0 * pi);
  float latitude = asin(clamp(point.y, -1.0, 1.0));
#if WHOLE_GLOBE
  // Such a map is stretched at its poles already, so the pinch does not call for a coarser level.
  vec2 gain = vec2(1.0 / width);
#else
  float relief = pow(width, -1.0 / 3.0);
  vec2 gain = vec2(1.0 / width, relief * (1.0 + latitude * point.y / (3.0 * width))) / width;
  latitude *= relief;
#endif
  mapping.uv = vec2(0.5 - spin_u, 0.5) + per_rad * vec2(mapping.longitude, latitude);
  vec3 per_x = dFdx(point);
  vec3 per_y = dFdy(point);
  mapping.per_x = per_rad * gain * vec2(point.z * per_x.x - point.x * per_x.z, per_x.y);
  mapping.per_y = per_rad * gain * vec2(point.z * per_y.x - point.x * per_y.z, per_y.y);
  return mapping;
}

vec3 look_up(sampler2D map, Mapping mapping) {
  vec3 texel = textureGrad(map, mapping.uv, mapping.per_x, mapping.per_y).rgb;
#if FADE_SEAM
  // A fractional tiling does not meet itself, so each side fades into the other's continuation.
  vec2 beyond = mapping.uv - vec2(sign(mapping.longitude) * tiling, 0.0);
  texel = mix(texel, textureGrad(map, beyond, mapping.per_x, mapping.per_y).rgb,
              smoothstep(pi - 0.45, pi + 0.45, abs(mapping.longitude)));
#endif
  return texel;
}

Surface surface_at(vec3 point) {
  point.z += 1e-7;  // The longitude of a pole is undefined.
  float width = max(length(point.xz), 1e-3);
  Mapping mapping = map_sphere(point, width);
  Surface surface = Surface(look_up(colour_map, mapping), vec3(0.0));
#if BUMPED
  vec3 east = vec3(point.z, 0.0, -point.x) / width;
  vec2 lean = 2.0 * look_up(normal_map, mapping).xy - 1.0;
  surface.bump = lean.x * east + lean.y * cross(point, east);
#endif

#if POLAR_PATCH
  // The patch lies on the plane across the axis, and turns with the planet.
  vec3 patch_right = vec3(spin_heading.y, 0.0, spin_heading.x);
  vec3 patch_up = vec3(spin_heading.x, 0.0, -spin_heading.y);
  vec2 patch_uv = 0.5 + vec2(dot(point, patch_right), -dot(point, patch_up)) * 0.5 / patch_radius;
  float share = 1.0 - smoothstep(0.66 * patch_radius, 0.98 * patch_radius, width);
  surface.colour = mix(surface.colour, texture(polar_colour_map, patch_uv).rgb, share);
#if BUMPED
  lean = 2.0 * texture(polar_normal_map, patch_uv).xy - 1.0;
  surface.bump = mix(surface.bump, lean.x * patch_right + lean.y * patch_up, share);
#endif
#endif
  return surface;
}
