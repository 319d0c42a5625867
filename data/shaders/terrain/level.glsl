// 1 on a floor and 0 on a wall. Walls keep their own colour, since depth is judged by them.
float level_share(vec3 at_m) {
  return smoothstep(0.35, 0.7, abs(normalize(cross(dFdx(at_m), dFdy(at_m))).z));
}
