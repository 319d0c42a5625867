// For the vertex shaders of plants, each of which is a picture on a card.

// As SceneryVertex.
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 paint;
layout(location = 2) in vec4 mapping;
layout(location = 3) in vec4 normal;

// Across, up and out, for a card that is seen from a direction.
mat3 card_axes(vec3 toward) {
  vec3 across = normalize(vec3(-toward.y, toward.x + 1e-5, 0.0));
  return mat3(across, cross(toward, across), toward);
}
