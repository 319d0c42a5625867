#include "vehicles/hydraulics/hydraulics.h"

#include <algorithm>
#include <optional>
#include <string>

#include "sim/core/portable_math.h"
#include "sim/core/units.h"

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

}  // namespace

/// The straight-travel valve: when oil runs short, motors that run one way all lose the same share.
void Hydraulics::keep_travel_straight(const Demands& demands, Delivery& delivery) const {
  double share = 1;
  std::optional<int> way;
  for (LeverIndex lever = 0; lever < circuits_.size(); ++lever) {
    if (!drives_travel(lever)) continue;
    if (demands[lever].flow_m3_s <= 0 || way == 1 - way_of(spools_[lever])) return;
    way = way_of(spools_[lever]);
    share = std::min(share, delivery.flow_m3_s[lever] / demands[lever].flow_m3_s);
  }
  for (LeverIndex lever = 0; lever < circuits_.size(); ++lever) {
    if (drives_travel(lever)) delivery.flow_m3_s[lever] = share * demands[lever].flow_m3_s;
  }
}

const ActuatorSpec& Hydraulics::actuator_spec(LeverIndex lever) const {
  return fast_gear_ && drives_travel(lever) ? circuits_[lever].fast : circuits_[lever].actuator;
}

double Hydraulics::load_pa(LeverIndex lever, int way) const {
  return actuators_[lever].force_n() * (way == 0 ? 1 : -1) / actuator_spec(lever).force_n(way, 1);
}

double Hydraulics::effort(LeverIndex lever, int way) const {
  return load_pa(lever, way) / actuator_spec(lever).supply_pa;
}

double Hydraulics::top_speed_m_s(LeverIndex lever, int way, const Engine& engine) const {
  return circuits_[lever].valve.flow_l_min[way] * m3_s_per_l_min * engine.speed_share() /
         actuator_spec(lever).area_m2[way];
}

double Hydraulics::lever_for(double speed_share) const {
  if (speed_share == 0) return 0;
  const double opening = portable::pow(std::min(1.0, std::abs(speed_share)), 1 / spec_.metering);
  return std::copysign(std::lerp(spec_.dead_band, 1.0, opening), speed_share);
}

double Hydraulics::speed_share_at(double position) const {
  const double travel = (std::abs(position) - spec_.dead_band) / (1 - spec_.dead_band);
  return travel > 0 ? std::copysign(portable::pow(travel, spec_.metering), position) : 0;
}

void Hydraulics::move_spools(const Controls& controls, const Engine& engine) {
  const bool piloted = controls.unlocked && engine.running();
  for (LeverIndex lever = 0; lever < circuits_.size(); ++lever) {
    if (faults_[lever].kind == FaultKind::stuck_valve) continue;
    const double pilot = piloted ? std::clamp(controls.levers[lever], -1.0, 1.0) : 0;
    double& spool = spools_[lever];
    spool += (pilot - spool) * step_s / (step_s + circuits_[lever].valve.lag_s);
    if (std::abs(pilot - spool) < spool_rest) spool = pilot;
  }
}

void Hydraulics::shift_gear(bool fast_wanted) {
  double pull = 0;
  for (LeverIndex lever = 0; lever < circuits_.size(); ++lever) {
    if (drives_travel(lever)) pull = std::max(pull, effort(lever, way_of(spools_[lever])));
  }
  const bool fast = fast_wanted && pull < (fast_gear_ ? shift_down_above : shift_up_below);
  shift_wait_s_ = std::max(0.0, shift_wait_s_ - step_s);
  if (fast == fast_gear_ || shift_wait_s_ > 0) return;
  fast_gear_ = fast;
  shift_wait_s_ = shift_interval_s;
}

Demand Hydraulics::demand(LeverIndex lever, const Engine& engine, double extension_m) const {
  double opening = std::abs(speed_share_at(spools_[lever]));
  if (opening == 0 || !engine.running()) return {};
  const int way = way_of(spools_[lever]);
  const ActuatorSpec& actuator = actuator_spec(lever);
  if (actuator.stroke_m > 0) {
    const double left_m = std::max(0.0, way == 0 ? actuator.stroke_m - extension_m : extension_m);
    opening = std::min(
        opening, std::lerp(cushioned_flow, 1.0, left_m / (cushion_share * actuator.stroke_m)));
  }
  const double pressure_pa = faults_[lever].kind == FaultKind::burst_hose ? 0 : load_pa(lever, way);
  return {.flow_m3_s = opening * top_speed_m_s(lever, way, engine) * actuator.area_m2[way],
          .load_pa = pressure_pa,
          .regenerated = circuits_[lever].valve.regeneration[way] *
                         std::clamp(-pressure_pa / full_regeneration_pa, 0.0, 1.0)};
}

void Hydraulics::drive(const Controls& controls, const Engine& engine,
                       std::span<const Anchorage> anchorages, Bodies& bodies) {
  move_spools(controls, engine);
  shift_gear(controls.fast_travel);
  Demands demands;
  for (LeverIndex lever = 0; lever < circuits_.size(); ++lever) {
    demands[lever] = demand(lever, engine, anchorages[lever].extension_m);
  }
  const double oil_power_w = engine.spare_power_w() * spec_.pump_efficiency;
  const auto deliver = [&](const Demands& asked) {
    Delivery delivery = share_oil(spec_, circuits_, asked, engine.speed_share(), oil_power_w);
    keep_travel_straight(asked, delivery);
    return delivery;
  };
  delivery_ = deliver(demands);

  for (LeverIndex lever = 0; lever < circuits_.size(); ++lever) {
    const ActuatorSpec& actuator = actuator_spec(lever);
    Feed feed{.open = demands[lever].flow_m3_s > 0};
    if (feed.open) {
      // The load is last step's. Telling the solver how the flow answers to it keeps that stable.
      const int way = way_of(spools_[lever]);
      Demands heavier = demands;
      heavier[lever].load_pa += probe_pa;
      const double flow_m3_s = delivery_.flow_m3_s[lever];
      const double lost_m3_s = std::max(0.0, flow_m3_s - deliver(heavier).flow_m3_s[lever]);
      feed.speed_m_s = std::copysign(flow_m3_s / actuator.area_m2[way], spools_[lever]);
      feed.sag_m_s_per_n = lost_m3_s / actuator.area_m2[way] / actuator.force_n(way, probe_pa);
    }
    actuators_[lever].drive(actuator, anchorages[lever], feed, faults_[lever], bodies);
  }
}

void Hydraulics::follow(const Bodies& bodies) {
  for (LeverIndex lever = 0; lever < circuits_.size(); ++lever) {
    actuators_[lever].follow(actuator_spec(lever), bodies);
  }
}

/// The side that bears the load is at whatever pressure that takes, and the other at the return's.
double Hydraulics::chamber_mpa(LeverIndex lever, int side) const {
  const BothWays& area_m2 = actuator_spec(lever).area_m2;
  const double pressure_pa = load_pa(lever, side) + return_pa * area_m2[1 - side] / area_m2[side];
  return std::max(pressure_pa, return_pa) / pascals_per_mpa;
}

void Hydraulics::add_channels(Channels& channels) const {
  for (LeverIndex lever = 0; lever < circuits_.size(); ++lever) {
    const std::string& name = circuits_[lever].lever.name;
    if (circuits_[lever].actuator.stroke_m > 0) {
      channels.add(name + ".head_mpa", [this, lever] { return chamber_mpa(lever, 0); });
      channels.add(name + ".rod_mpa", [this, lever] { return chamber_mpa(lever, 1); });
    } else if (drives_travel(lever)) {
      channels.add(name + ".speed_m_s", [this, lever] { return actuators_[lever].speed_m_s(); });
    }
  }
  channels.add("travel.fast", [this] { return fast_gear_ ? 1 : 0; });
  const double pump_m3_s = spec_.pump_l_min * m3_s_per_l_min;
  channels.add("pump.flow", [this, pump_m3_s] {
    return std::min(1.0, delivery_.pumped_m3_s / (spec_.pumps * pump_m3_s));
  });
  channels.add("pump.pressure_mpa", [this] { return delivery_.pressure_pa / pascals_per_mpa; });
  channels.add("pump.power_w", [this] { return delivery_.power_w; });
  channels.add("relief.flow", [this, pump_m3_s] {
    double total_m3_s = delivery_.relieved_m3_s;
    for (LeverIndex lever = 0; lever < circuits_.size(); ++lever)
      total_m3_s += actuators_[lever].relieved_m3_s();
    return std::min(1.0, total_m3_s / pump_m3_s);
  });
}

}  // namespace berm
