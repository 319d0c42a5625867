#pragma once

#include <vector>

#include "sim/core/geometry.h"

namespace berm {

/// The ground before any work: heights at the nodes of a regular grid, in site coordinates,
/// bilinear between them and level beyond the outermost. The default is flat.
struct Relief {
  Vec2 first_node_m = Vec2::Zero();  ///< The south-west one.
  Vec2 spacing_m = Vec2::Ones();
  int columns = 1;
  int rows = 1;
  std::vector<float> z_m{0};  ///< Row by row, from the south.

  [[nodiscard]] double height_at(const Vec2& point_m) const;

  /// A plane through the origin that rises toward +x.
  static Relief slope(const Vec2& size_m, double slope_deg);
};

}  // namespace berm
