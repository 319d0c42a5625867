#pragma once

#include "sim/core/geometry.h"

namespace berm {

struct CylinderShape {
  double bore_m = 0;
  double rod_m = 0;
  double stroke_m = 0;
  double closed_m = 0;  ///< Pin to pin.
  Vec2 base_pin_m = Vec2::Zero();
  Vec2 rod_pin_m = Vec2::Zero();
  int count = 1;
  double spacing_m = 0;  ///< Between a pair, across the machine.
};

}  // namespace berm
