#pragma once

#include <string>

namespace berm {

struct ShaderPair {
  std::string vertex;
  std::string fragment;
};

/// Turns each line `relayed TYPE NAME;` into a uniform. A software renderer reads a fragment
/// shader's uniforms anew for every pixel, which can be a quarter of its work. So
/// `through_vertices` has the vertex shader read them, and hand them on as flat outputs.
ShaderPair with_relays(const ShaderPair& sources, bool through_vertices);

}  // namespace berm
