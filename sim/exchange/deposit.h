#pragma once

#include "sim/ground/cell_map.h"
#include "sim/ground/ground.h"

namespace berm {

/// Spreads a grain's soil over the cells around a point, as loose ground. None of it goes up a
/// cliff or over one, or, where there is a choice, under a tool that leaves no room.
void deposit(Ground& ground, const Vec3& at_m, double radius_m, SoilId soil, Grams mass,
             const Ceilings& ceilings);

}  // namespace berm
