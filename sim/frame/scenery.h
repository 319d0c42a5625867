#pragma once

#include <cstdint>
#include <vector>

#include "sim/core/geometry.h"

namespace berm {

/// What covers a site's ground, and what stands round it.
enum class Scenery : std::uint8_t { desert, outpost, base, fields, street };

constexpr bool has_turf(Scenery scenery) {
  return scenery == Scenery::fields || scenery == Scenery::street;
}

/// A photograph of the ground from straight above, in the site's axes.
struct Orthophoto {
  int width = 0;
  int height = 0;
  /// sRGB and opacity, four bytes a pixel, row by row from the top.
  std::vector<std::uint8_t> rgba;
  Vec2 top_left_m = Vec2::Zero();
  Vec2 across_m = Vec2::UnitX();  ///< From there to the top right corner.
  Vec2 down_m = -Vec2::UnitY();   ///< And to the bottom left.
};

}  // namespace berm
