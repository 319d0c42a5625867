#pragma once

#include "render/core/colour.h"
#include "render/places/draws.h"
#include "render/places/scenery_model.h"

namespace berm {

/// From a blue green to a yellow one.
inline Vec3f leaf_tint(Draws& draws) {
  return blend({0.7F, 0.85F, 0.95F}, {1.35F, 1.15F, 0.8F}, draws.between(0, 1));
}

/// One of Earth's, of about that height.
inline void add_tree(SceneryModel& model, Draws& draws, const Vec2& at_m, double height_m) {
  using enum Plant;
  const Plant kind = draws.one_of({oak, oak, oak, oak, ash, ash, ash, poplar, spruce});
  const double size = draws.between(0.6, 1.15) * (kind == poplar ? 1.35 : 1);
  model.plant(kind, at_m, size * height_m, leaf_tint(draws));
}

}  // namespace berm
