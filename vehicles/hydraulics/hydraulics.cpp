#include "vehicles/hydraulics/hydraulics.h"

#include <algorithm>
#include <string>

#include "sim/core/portable_math.h"
#include "sim/core/units.h"
#include "vehicles/linkage/joints.h"

namespace berm {
namespace {

constexpr double cushion_share = 0.05;        ///< Of the stroke, at each end.
constexpr double cushioned_flow = 0.25;       ///< Of full flow, left at the stop.
constexpr double full_regeneration_pa = 1e6;  ///< Of overrunning load.
constexpr double return_pa = 0.5e6;
/// The rise in load over which a valve's loss of flow is measured.
constexpr double probe_pa = 3e6;
/// Shares of the travel motors' relief pressure.
constexpr double shift_down_above = 0.85;
constexpr double shift_up_below = 0.4;
constexpr double shift_interval_s = 1;
constexpr double spool_rest = 1e-4;

/// The straight-travel valve: when oil runs short, both tracks lose the same share.
void keep_travel_straight(const PerFunction<Demand>& demands, Delivery& delivery) {
  double share = 1;
  for (const Function track : track_functions) {
    if (demands[track].flow_m3_s <= 0) return;
    share = std::min(share, delivery.flow_m3_s[track] / demands[track].flow_m3_s);
  }
  for (const Function track : track_functions) {
    delivery.flow_m3_s[track] = share * demands[track].flow_m3_s;
  }
}

}  // namespace

Hydraulics::Hydraulics(const HydraulicsSpec& spec, const ExcavatorShape& shape) : spec_(&spec) {
  for (const Function joint : arm_functions) {
    actuator_specs_[joint] = cylinder_actuator(cylinder_of(shape, joint), spec);
  }
  actuator_specs_.swing = motor_actuator(spec.swing_motor, 2 * pi, spec);
  actuator_specs_.left_track = actuator_specs_.right_track = fast_travel_spec_ =
      motor_actuator(spec.travel_motor, 1, spec);
  for (double& area_m2 : fast_travel_spec_.area_m2) area_m2 *= spec.fast_travel_displacement;
}

const ActuatorSpec& Hydraulics::actuator_spec(Function function) const {
  return fast_gear_ && is_track(function) ? fast_travel_spec_ : actuator_specs_[function];
}

double Hydraulics::load_pa(Function function, int way) const {
  return actuators_[function].force_n() * (way == 0 ? 1 : -1) /
         actuator_spec(function).force_n(way, 1);
}

double Hydraulics::effort(Function function, int way) const {
  return load_pa(function, way) / actuator_spec(function).supply_pa;
}

double Hydraulics::top_speed_m_s(Function function, int way, const Engine& engine) const {
  return spec_->valves[function].flow_l_min[way] * m3_s_per_l_min * engine.speed_share() /
         actuator_spec(function).area_m2[way];
}

double Hydraulics::lever_for(double speed_share) const {
  if (speed_share == 0) return 0;
  const double opening = portable::pow(std::min(1.0, std::abs(speed_share)), 1 / spec_->metering);
  return std::copysign(std::lerp(spec_->dead_band, 1.0, opening), speed_share);
}

void Hydraulics::move_spools(const Controls& controls, const Engine& engine) {
  const bool piloted = controls.unlocked && engine.running();
  for (const Function function : functions) {
    if (faults_[function].kind == FaultKind::stuck_valve) continue;
    const double pilot = piloted ? std::clamp(controls.levers[function], -1.0, 1.0) : 0;
    double& spool = spools_[function];
    spool += (pilot - spool) * step_s / (step_s + spec_->valves[function].lag_s);
    if (std::abs(pilot - spool) < spool_rest) spool = pilot;
  }
}

void Hydraulics::shift_gear(bool fast_wanted) {
  double pull = 0;
  for (const Function track : track_functions) {
    pull = std::max(pull, effort(track, way_of(spools_[track])));
  }
  const bool fast = fast_wanted && pull < (fast_gear_ ? shift_down_above : shift_up_below);
  shift_wait_s_ = std::max(0.0, shift_wait_s_ - step_s);
  if (fast == fast_gear_ || shift_wait_s_ > 0) return;
  fast_gear_ = fast;
  shift_wait_s_ = shift_interval_s;
}

Demand Hydraulics::demand(Function function, const Engine& engine, double extension_m) const {
  const double travel = (std::abs(spools_[function]) - spec_->dead_band) / (1 - spec_->dead_band);
  if (travel <= 0 || !engine.running()) return {};
  const int way = way_of(spools_[function]);
  const ActuatorSpec& actuator = actuator_spec(function);
  double opening = portable::pow(travel, spec_->metering);
  if (actuator.stroke_m > 0) {
    const double left_m = std::max(0.0, way == 0 ? actuator.stroke_m - extension_m : extension_m);
    opening = std::min(
        opening, std::lerp(cushioned_flow, 1.0, left_m / (cushion_share * actuator.stroke_m)));
  }
  const double pressure_pa =
      faults_[function].kind == FaultKind::burst_hose ? 0 : load_pa(function, way);
  return {.flow_m3_s = opening * top_speed_m_s(function, way, engine) * actuator.area_m2[way],
          .load_pa = pressure_pa,
          .regenerated = spec_->valves[function].regeneration[way] *
                         std::clamp(-pressure_pa / full_regeneration_pa, 0.0, 1.0)};
}

void Hydraulics::drive(const Controls& controls, const Engine& engine,
                       const PerFunction<Anchorage>& anchorages, Bodies& bodies) {
  move_spools(controls, engine);
  shift_gear(controls.fast_travel);
  PerFunction<Demand> demands;
  for (const Function function : functions) {
    demands[function] = demand(function, engine, anchorages[function].extension_m);
  }
  const double oil_power_w = engine.spare_power_w() * spec_->pump_efficiency;
  const auto deliver = [&](const PerFunction<Demand>& asked) {
    Delivery delivery = share_oil(*spec_, asked, engine.speed_share(), oil_power_w);
    if (spools_.left_track * spools_.right_track > 0) keep_travel_straight(asked, delivery);
    return delivery;
  };
  delivery_ = deliver(demands);

  for (const Function function : functions) {
    const ActuatorSpec& actuator = actuator_spec(function);
    Feed feed{.open = demands[function].flow_m3_s > 0};
    if (feed.open) {
      // The load is last step's. Telling the solver how the flow answers to it keeps that stable.
      const int way = way_of(spools_[function]);
      PerFunction<Demand> heavier = demands;
      heavier[function].load_pa += probe_pa;
      const double flow_m3_s = delivery_.flow_m3_s[function];
      const double lost_m3_s = std::max(0.0, flow_m3_s - deliver(heavier).flow_m3_s[function]);
      feed.speed_m_s = std::copysign(flow_m3_s / actuator.area_m2[way], spools_[function]);
      feed.sag_m_s_per_n = lost_m3_s / actuator.area_m2[way] / actuator.force_n(way, probe_pa);
    }
    actuators_[function].drive(actuator, anchorages[function], feed, faults_[function], bodies);
  }
}

void Hydraulics::follow(const Bodies& bodies) {
  for (const Function function : functions) {
    actuators_[function].follow(actuator_spec(function), bodies);
  }
}

/// The side that bears the load is at whatever pressure that takes, and the other at the return's.
double Hydraulics::chamber_mpa(Function function, int side) const {
  const BothWays& area_m2 = actuator_spec(function).area_m2;
  const double pressure_pa =
      load_pa(function, side) + return_pa * area_m2[1 - side] / area_m2[side];
  return std::max(pressure_pa, return_pa) / pascals_per_mpa;
}

void Hydraulics::add_channels(Channels& channels) const {
  for (const Function joint : arm_functions) {
    const std::string name(name_of(joint));
    channels.add(name + ".head_mpa", [this, joint] { return chamber_mpa(joint, 0); });
    channels.add(name + ".rod_mpa", [this, joint] { return chamber_mpa(joint, 1); });
  }
  for (const Function track : track_functions) {
    channels.add(std::string(name_of(track)) + ".speed_m_s",
                 [this, track] { return actuators_[track].speed_m_s(); });
  }
  channels.add("travel.fast", [this] { return fast_gear_ ? 1 : 0; });
  const double pump_m3_s = spec_->pump_l_min * m3_s_per_l_min;
  channels.add("pump.flow", [this, pump_m3_s] {
    return std::min(1.0, delivery_.pumped_m3_s / (2 * pump_m3_s));
  });
  channels.add("pump.pressure_mpa",
               [this] { return std::ranges::max(delivery_.pressure_pa) / pascals_per_mpa; });
  channels.add("pump.power_w", [this] { return delivery_.power_w; });
  channels.add("relief.flow", [this, pump_m3_s] {
    double total_m3_s = delivery_.relieved_m3_s;
    for (const Function function : functions) total_m3_s += actuators_[function].relieved_m3_s();
    return std::min(1.0, total_m3_s / pump_m3_s);
  });
}

}  // namespace berm
