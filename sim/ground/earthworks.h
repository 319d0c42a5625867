#pragma once

#include "sim/core/soil.h"

namespace berm {

/// A hole dug before the start.
struct Pit {
  Vec2 at_m = Vec2::Zero();
  Vec2 size_m = Vec2::Ones();  ///< Of its floor.
  double depth_m = 1;          ///< Below the ground at its centre.
  double heading_deg = 0;
  double wall_deg = 90;
};

/// Loose ground lying at repose from the start.
struct Heap {
  SoilId soil = 0;
  Vec2 at_m = Vec2::Zero();
  double volume_m3 = 1;
};

class Ground;

void dig_pit(Ground& ground, const Pit& pit);
void tip_heap(Ground& ground, const Heap& heap);

}  // namespace berm
