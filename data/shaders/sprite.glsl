// For the vertex shaders of squares that are drawn from four copies of one vertex.

vec2 sprite_corner() { return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0; }

// Right, up and toward the eye, for a point in eye space. The square faces the eye and not the
// screen, so that a ball keeps its shape at the edge of a wide view.
mat3 facing_eye(vec3 point) {
  vec3 toward = -normalize(point);
  vec3 right = normalize(vec3(toward.z, 0.0, -toward.x));
  return mat3(right, cross(toward, right), toward);
}
