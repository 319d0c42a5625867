// A gas giant's clouds: still bands, looked up through a flow. Each jet carries its own eddies along
// whole, so however far two jets slide past each other, nothing is stretched.

uniform sampler2D bands;
uniform sampler2D eddies;
uniform float stirring;
uniform vec3 storm_colour;
uniform vec3 zone_colour;
uniform float jet_shift[JETS];
uniform vec2 eddy_shift[EDDY_LAYERS];
#if STORMS
uniform vec4 storms[STORMS];  // u, v, radius and how far it has turned.
#endif

in vec2 uv;
out vec4 colour;

// Traces a point back through ever finer eddies. Gives how far it came, and a mottling in z.
vec3 stirred(vec2 at, int jet) {
  at.x += 0.37 * float(jet) - jet_shift[jet];
  vec3 sum = vec3(0.0);
  float repeats = 1.0;
  for (int layer = 0; layer < EDDY_LAYERS; ++layer) {
    vec2 scale = vec2(repeats, 2.0 * repeats);
    vec3 flow = texture(eddies, (at + sum.xy) * scale + eddy_shift[layer]).xyz;
    sum += flow * vec3(vec2(0.04, 0.05) / scale * (0.5 + 0.28 * float(layer)), 0.1 * float(layer));
    repeats += float(layer / 2 + 1);
  }
  return sum;
}

void main() {
  vec2 at = uv;
  vec3 in_storm = vec3(9.0, 0.0, 0.0);  // Radii from the nearest storm's eye, and the place in it.
  float great = 0.0;
#if STORMS
  for (int index = 0; index < STORMS; ++index) {
    vec4 storm = storms[index];
    vec2 offset = (fract(uv - storm.xy + 0.5) - 0.5) / (storm.z * vec2(1.65, 1.0));
    float radii = length(offset);
    // The bands part to flow round it.
    at.y -= offset.y * storm.z * (1.0 - smoothstep(0.6, 3.0, radii)) / max(radii, 0.9);
    if (radii < in_storm.x) {
      float angle = storm.w + 3.2 * radii;
      in_storm = vec3(radii, mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * offset);
      great = index == 0 ? 1.0 : 0.0;
    }
  }
#endif

  float across = uv.y * float(JETS);
  int jet = int(across);
  float share = smoothstep(0.15, 0.85, fract(across));
  vec3 flow = mix(stirred(at, jet), stirred(at, (jet + 1) % JETS), share);
  // Roughest where two jets rub.
  flow *= stirring * (0.45 + 3.2 * share * (1.0 - share));
  vec3 cloud = texture(bands, at + flow.xy).rgb * (1.0 + 0.2 * flow.z);

#if STORMS
  float swirl = texture(eddies, 0.16 * in_storm.yz).z;
  float radii = in_storm.x + 0.22 * swirl + 0.12 * flow.z;
  vec3 core = mix(zone_colour, storm_colour, great) * (0.92 + 0.3 * swirl);
  vec3 collar = mix(0.6 * storm_colour, zone_colour, great);
  cloud = mix(cloud, collar, 0.7 * (1.0 - smoothstep(1.0, 1.4, radii)));
  cloud = mix(cloud, mix(core, collar, 0.5 * smoothstep(0.0, 0.5, swirl)),
              1.0 - smoothstep(0.75, 1.0, radii));
#endif
  colour = vec4(cloud, 1.0);
}
