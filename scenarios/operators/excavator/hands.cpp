#include "scenarios/operators/excavator/hands.h"

#include <algorithm>

namespace berm {
namespace {

constexpr double lever_travel_s = 0.2;  ///< From neutral to the stop.
constexpr double least_share = 0.002;

}  // namespace

double speed_share(const Excavator& machine, Function function, double rate_rad_s) {
  const double speed_m_s = rate_rad_s * machine.anchorage(function).lever_m;
  const double top_m_s =
      machine.hydraulics().top_speed_m_s(function, way_of(speed_m_s), machine.engine());
  return top_m_s > 0 ? speed_m_s / top_m_s : 0;
}

Levers work_levers(const Excavator& machine, const Wish& wish, Levers levers) {
  const Vec2 sprockets_rad_s =
      wish.tracks_m_s / Track::sprocket_radius_m(machine.spec().shape.undercarriage);
  const PerFunction<double> rates_rad_s{wish.arm_rad_s[0], wish.arm_rad_s[1],  wish.arm_rad_s[2],
                                        wish.swing_rad_s,  sprockets_rad_s[0], sprockets_rad_s[1]};
  for (const Function function : functions) {
    const double share = speed_share(machine, function, rates_rad_s[function]);
    const double wanted = std::abs(share) < least_share ? 0 : machine.hydraulics().lever_for(share);
    const double stride = step_s / lever_travel_s;
    levers[function] = std::clamp(wanted, levers[function] - stride, levers[function] + stride);
  }
  return levers;
}

}  // namespace berm
