// Taps spread evenly over a disc of radius 1.

vec2 on_disc(int tap, int taps) {
  const float golden_angle = 2.39996;
  float turn = golden_angle * float(tap);
  return vec2(cos(turn), sin(turn)) * sqrt((float(tap) + 0.5) / float(taps));
}

// Turns the disc differently at each pixel, which trades bands for a fine grain.
mat2 disc_turn() {
#ifdef FRAGMENT_SHADER
  vec2 way = fract(gl_FragCoord.xy * mat2(0.7548777, 0.5698403, 0.4142136, 0.7320508)) - 0.4999;
  way = normalize(way);
  return mat2(way.x, way.y, -way.y, way.x);
#else
  return mat2(1.0);
#endif
}
