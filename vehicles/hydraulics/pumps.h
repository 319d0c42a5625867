#pragma once

#include "vehicles/hydraulics/hydraulics_spec.h"

namespace berm {

/// What an open valve asks for.
struct Demand {
  double flow_m3_s = 0;
  double load_pa = 0;      ///< At the actuator's inlet; negative when the load overruns.
  double regenerated = 0;  ///< Share of the flow that no pump has to give.
};

struct Delivery {
  PerFunction<double> flow_m3_s;  ///< Into each actuator.
  std::array<double, 2> pressure_pa{};
  double pumped_m3_s = 0;
  double relieved_m3_s = 0;  ///< Over the main relief valve.
  double power_w = 0;        ///< In the oil as it leaves the pumps.

  template <class Archive>
  void serialize(Archive& archive) {
    archive(flow_m3_s, pressure_pa, pumped_m3_s, relieved_m3_s, power_w);
  }
};

/// Shares the oil of two variable pumps among valves in parallel. Each pump rises to the pressure
/// that its heaviest load needs. When flow or power runs short its pressure sags until the valves
/// pass no more than it gives, so the heaviest load slows first.
Delivery share_oil(const HydraulicsSpec& spec, const PerFunction<Demand>& demands,
                   double engine_speed_share, double oil_power_w);

}  // namespace berm
