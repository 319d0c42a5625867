uniform sampler2D mottle;

in vec2 corner;
in vec4 tint;
flat in vec3 cloud;

out vec4 colour;

void main() {
  float inside = max(1.0 - dot(corner, corner), 0.0);
#if QUALITY == 0
  float wisps = 1.0;
#else
  // A sheet is in threads along its fall, and a cloud in wisps.
  vec2 patch_size = cloud.x == 2.0 ? vec2(0.14, 0.012) : vec2(0.06);
  float wisps = 2.0 * smoothstep(0.2, 0.8, texture(mottle, cloud.yz + patch_size * corner).a);
#endif
  // A crumb has corners, which are its own.
  vec2 skewed = abs(corner + (cloud.yz - 0.5) * corner.yx);
  float crumb = clamp(6.0 - 5.0 * (skewed.x + skewed.y), 0.0, min(4.0 * inside, 1.0));
  float density = cloud.x > 0.5 ? inside * inside * wisps : crumb;
  colour = vec4(tint.rgb, min(tint.a * density, 1.0));
}
