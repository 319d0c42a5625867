#pragma once

#include <array>

#include "sim/frame/scene.h"

namespace berm {

/// How the land round a site is divided. Field (0, 0) holds the site, and a street's houses too.
class FieldPlan {
 public:
  enum class Crop : std::uint8_t { pasture, silage, wheat, stubble, ploughed, rape, wood };

  /// Fields run from -extent to extent, each way.
  static constexpr int extent = 11;
  /// From either end of a street's site to the middle of the road that crosses it.
  static constexpr double street_runs_on_m = 75;

  explicit FieldPlan(const Site& site);

  /// Anticlockwise from the south-west.
  [[nodiscard]] std::array<Vec2, 4> corners_m(Cell field) const;
  [[nodiscard]] static Crop crop(Cell field);
  /// The sides of the rectangle that the fields fill.
  [[nodiscard]] Vec2 size_m() const;

 private:
  [[nodiscard]] Vec2 corner_m(Cell field) const;

  Vec2 home_m_;  ///< Half the size of field (0, 0).
};

}  // namespace berm
