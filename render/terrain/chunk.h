#pragma once

#include <compare>

#include "sim/frame/grid.h"
#include "sim/frame/looks/mesh.h"

namespace berm {

/// A square of ground that is drawn as one mesh: a tile at level 0, and twice as wide with half the
/// detail at each level above.
struct Chunk {
  /// Vertices beyond each edge that bear on its shading.
  static constexpr int apron = 10;

  int level = 0;
  int x = 0;  ///< Its first cell.
  int y = 0;

  [[nodiscard]] int stride() const { return 1 << level; }
  [[nodiscard]] int cells() const { return tile_side << level; }
  [[nodiscard]] Cell cell(int column, int row) const {
    return {x + column * stride(), y + row * stride()};
  }
  /// The cells that its mesh depends on.
  [[nodiscard]] Eigen::AlignedBox2i influence() const {
    const Eigen::Vector2i first(x, y);
    return {first.array() - apron * stride(), first.array() + cells() + apron * stride()};
  }

  friend auto operator<=>(const Chunk&, const Chunk&) = default;
};

/// As terrain/ground.vert reads it.
struct GroundVertex {
  /// The `mark` of untouched ground at the top of a wall, which needs the shader of worked ground.
  static constexpr float rim = -1;

  Vec3f at_m = Vec3f::Zero();
  float openness = 1;  ///< Share of the sky that it sees.

  Eigen::Vector2f gradient = Eigen::Vector2f::Zero();
  float original_z_m = 0;
  float loose_m = 0;

  float soil = 0;
  float second_soil = 0;
  float second_share = 0;
  float marked_s = 0;

  float mark = 0;
  float across = 0;
  float heading_rad = 0;
  float wildness = 0;  ///< 0 on the site, and 1 in the landscape well beyond it.

  [[nodiscard]] bool is_worked() const {
    return mark != 0 || loose_m > 0 || at_m.z() != original_z_m;
  }
};

using GroundMesh = Mesh<GroundVertex>;

}  // namespace berm
