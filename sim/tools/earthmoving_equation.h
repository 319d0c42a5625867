#pragma once

#include "sim/ground/strength.h"

namespace berm {

/// A flat blade in the ground. Depth and angles are measured from the surface.
struct Cut {
  double width_m = 1;
  double depth_m = 0;
  double rake_rad = 0;
  double slope_rad = 0;  ///< Of the surface, rising ahead.
  double surcharge_pa = 0;
  double speed_m_s = 0;
  double crescents = 1;  ///< 1 where soil stands on both sides of the blade, 0 on neither.
};

/// What the blade has to overcome.
struct Wedge {
  double along_n = 0;  ///< Against its travel.
  double down_n = 0;   ///< Pulling it into the ground.
  double failure_rad = 0;
};

/// The earthmoving equation (Reece; McKyes 1985) with side crescents, slope and inertia, at the
/// failure angle of least resistance.
Wedge weakest_wedge(const Cut& cut, const Strength& soil, double gravity_m_s2);

}  // namespace berm
