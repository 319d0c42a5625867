#pragma once

#include <cstdint>
#include <vector>

#include "sim/core/geometry.h"

namespace berm {

/// A vertex that is only a position.
struct BareVertex {
  Vec3f at_m = Vec3f::Zero();
  float unused = 0;
};

/// Triangles that are anticlockwise from outside. A Vertex is plain floats, four to each of the
/// shader's attributes, and starts with its position `at_m`.
template <class Vertex>
struct Mesh {
  using Index = std::uint32_t;

  std::vector<Vertex> vertices;
  std::vector<Index> corners;

  Index add(const Vertex& vertex) {
    vertices.push_back(vertex);
    return static_cast<Index>(vertices.size() - 1);
  }

  void triangle(Index a, Index b, Index c) { corners.insert(corners.end(), {a, b, c}); }

  /// Split from a to c.
  void quad(Index a, Index b, Index c, Index d) {
    corners.insert(corners.end(), {a, b, c, a, c, d});
  }

  /// Four copies of a vertex, which the shader spreads to a sprite's corners.
  void sprite(const Vertex& vertex) {
    const auto first = static_cast<Index>(vertices.size());
    vertices.insert(vertices.end(), 4, vertex);
    quad(first, first + 1, first + 3, first + 2);
  }

  void clear() {
    vertices.clear();
    corners.clear();
  }
};

}  // namespace berm
