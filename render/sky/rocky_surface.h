#pragma once

#include "render/sky/maps.h"

namespace berm {

struct RockySurface {
  Map colour;
  Map normal;
};

/// A square tile of highlands, plains and craters, from the planet's seed and palette.
RockySurface rocky_surface(const Planet& planet, int side_px);

}  // namespace berm
