#pragma once

#include <array>

#include "vehicles/controls/controls.h"

namespace berm {

inline constexpr double pascals_per_mpa = 1e6;
inline constexpr double m3_per_litre = 1e-3;
inline constexpr double m3_s_per_l_min = m3_per_litre / 60;

/// A pair is indexed by the way that a function moves: 0 for a positive lever, 1 for a negative.
using BothWays = std::array<double, 2>;
constexpr int way_of(double lever) { return lever < 0 ? 1 : 0; }

struct ValveSpec {
  BothWays flow_l_min{};    ///< Into the actuator, at full lever and working engine speed.
  BothWays regeneration{};  ///< Share of that taken from the return side while the load overruns.
  double drop_mpa = 0;      ///< Needed to pass it. A high drop yields oil to heavier loads.
  double lag_s = 0;         ///< Of the pilot line and spool.
  int pump = 0;
  bool both_pumps = false;  ///< It may also take what the other pumps can spare.
};

/// A motor with its gearing.
struct MotorSpec {
  double displacement_l = 0;  ///< For a turn of what it drives, or for a metre of track.
  double relief_mpa = 0;
  double efficiency = 0;
  double friction = 0;  ///< Of the bearing or the running gear, as a share of the greatest effort.
};

struct HydraulicsSpec {
  int pumps = 2;
  double pump_l_min = 0;  ///< Of each, at working engine speed.
  double pump_efficiency = 0;
  double relief_mpa = 0;
  double line_relief_mpa = 0;  ///< At which a cylinder gives way to its load.
  double oil_modulus_mpa = 0;  ///< With the give of the hoses.
  double dead_band = 0;        ///< Of a lever's travel.
  double metering = 0;         ///< Beyond it, flow goes with travel to this power.
};

}  // namespace berm
