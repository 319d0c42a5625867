// The sky that the machines hide from the ground under and beside them.

// For each of the excavator, its bucket and the truck: its centre and the height of its underside;
// then the direction of its length, and its half length and half width.
uniform vec3 overhead_at_m[3];
uniform vec4 overhead_shape[3];

float open_overhead(vec3 at_m) {
  float open = 1.0;
  for (int i = 0; i < 3; ++i) {
    vec3 offset_m = overhead_at_m[i] - at_m;
    vec4 shape = overhead_shape[i];
    vec2 outside_m = abs(vec2(dot(offset_m.xy, shape.xy), offset_m.y * shape.x - offset_m.x * shape.y)) - shape.zw;
    float blur_m = 0.3 + max(offset_m.z, 0.0);
    vec2 inside = smoothstep(-1.0, 1.0, -outside_m / blur_m);
    float small = shape.z * shape.w / (shape.z * shape.w + 0.5 * blur_m * blur_m);
    open *= 1.0 - 0.9 * inside.x * inside.y * small * smoothstep(-0.9, -0.3, offset_m.z);
  }
  return open;
}
