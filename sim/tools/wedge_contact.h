#pragma once

#include "sim/core/geometry.h"

namespace berm {

/// How an edge bears on its wedge in one step. The wedge is grains too, and what the edge already
/// meets of it must not reach the tool a second time through its plates.
struct WedgeContact {
  /// The way along which the edge is resisted, with the length of the share of it that is.
  Vec3 along = Vec3::Zero();
  double pulling = 0;  ///< The share of the wedge's pull, square to that way, that the edge meets.
};

}  // namespace berm
