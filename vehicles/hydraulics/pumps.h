#pragma once

#include <span>

#include "vehicles/hydraulics/actuator.h"

namespace berm {

/// What an open valve asks for.
struct Demand {
  double flow_m3_s = 0;
  double load_pa = 0;      ///< At the actuator's inlet; negative when the load overruns.
  double regenerated = 0;  ///< Share of the flow that no pump has to give.
};

using Demands = std::array<Demand, max_levers>;

struct Delivery {
  std::array<double, max_levers> flow_m3_s{};  ///< Into each actuator.
  double pressure_pa = 0;                      ///< Of the pump that works hardest.
  double pumped_m3_s = 0;
  double relieved_m3_s = 0;  ///< Over the main relief valve.
  double power_w = 0;        ///< In the oil as it leaves the pumps.

  template <class Archive>
  void serialize(Archive& archive) {
    archive(flow_m3_s, pressure_pa, pumped_m3_s, relieved_m3_s, power_w);
  }
};

/// Shares the oil of variable pumps among valves in parallel. Each pump rises to the pressure
/// that its heaviest load needs. When flow or power runs short its pressure sags until the valves
/// pass no more than it gives, so the heaviest load slows first.
Delivery share_oil(const HydraulicsSpec& spec, std::span<const Circuit> circuits,
                   const Demands& demands, double engine_speed_share, double oil_power_w);

}  // namespace berm
