#pragma once

#include "vehicles/kinds/excavator/excavator.h"

namespace berm {

/// How the operator would like the machine to move.
struct Wish {
  Vec3 arm_rad_s = Vec3::Zero();  ///< As ArmAngles.
  double swing_rad_s = 0;
  Vec2 tracks_m_s = Vec2::Zero();  ///< Left and right.
};

/// The share of full lever that a joint needs to turn at a rate; signed as the lever.
double speed_share(const Excavator& machine, Function function, double rate_rad_s);

/// Moves the levers toward what gives the wish, no faster than a practised hand.
Levers work_levers(const Excavator& machine, const Wish& wish, Levers levers);

}  // namespace berm
