#pragma once

#include "sim/tools/edge_line.h"
#include "sim/tools/former_ground.h"

namespace berm {

/// The weakest way for the ground to break ahead of one point of an edge.
struct Breakout {
  double depth_m = 0;    ///< Below the former surface; 0 where the point is out of the ground.
  double slope_rad = 0;  ///< Of the line along which the edge is resisted.
  double plane_rad = 0;  ///< Of the failure plane, from the horizontal.
  double run_m = 0;      ///< From the edge to where that plane daylights.
  double crescents = 0;  ///< How much soil stands beside it, from 0 to 1.
  // On the tool, were its whole width like this point.
  double along_n = 0;  ///< Against its travel along that line.
  double down_n = 0;   ///< Square to it.
};

/// `last_run_m` is that of the wedge before, if there was one.
Breakout find_breakout(const FormerGround& former, const Site& site, const EdgeLine& edge,
                       double across_m, const Vec3& velocity_m_s, double surcharge_pa,
                       std::optional<double> last_run_m);

/// The force at the edge, along its arc about a pin, that turns all the soil within that arc with
/// it: shear on the arc and on both flanks. It has to lift that soil too. Infinite if the
/// arc stays buried.
double arc_shear_n(const FormerGround& former, const Site& site, const EdgeLine& edge,
                   const Vec3& pin_m);

}  // namespace berm
