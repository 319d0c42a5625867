#pragma once

#include "sim/ground/ground.h"

namespace berm {

/// A flat face that presses down on the ground: a track, a tyre's patch, a plate.
struct BearingArea {
  double width_m = 1;
  double length_m = 1;  ///< The same as the width for a disc or a square.
};

struct BearingPressure {
  double pressure_pa = 0;  ///< What the ground bears at this sinkage.
  /// What it would bear here with all its strength called on. A measured surface has no such limit.
  double capacity_pa = 0;
};

/// What a cell bears under a face that is `depth_m` below its top, when earlier loads have already
/// sunk it by `sunk_m`. The weakest of the loose cover and the strata below gives way, each under
/// the load as it has spread by that depth.
BearingPressure bearing_under(const Ground& ground, Cell cell, const BearingArea& area,
                              double depth_m, double sunk_m = 0);

}  // namespace berm
