#include "vehicles/hydraulics/actuator.h"

#include <algorithm>

#include "sim/core/units.h"

namespace berm {
namespace {

constexpr double hose_share = 0.15;     ///< Oil in the lines, as a share of the swept volume.
constexpr double seal_friction = 0.01;  ///< Of the thrust at relief.
constexpr double cylinder_damping_s = 0.05;
constexpr double motor_damping_s = 0.08;
constexpr double motor_wind_up_m = 0.01;  ///< At relief.
constexpr double brake_share = 1.1;       ///< Of a motor's greatest effort.
constexpr double brake_below_m_s = 0.01;
constexpr double motor_leak_s = 0.5;  ///< In which a braked motor loses its pressure.
// Speeds under the load that would open the relief valve, at a severity of 1.
constexpr double drift_m_s = 0.01;
constexpr double burst_m_s = 1;
constexpr double stop_margin_m = 0.05;
constexpr double stop_recovery = 0.2;  ///< Share of an overrun that is undone in a step.

/// The rigid stop that the piston meets after `gap_m`, travelling toward `side` (1 or -1).
void constrain_at_stop(const Anchorage& anchorage, double side, double gap_m, Bodies& bodies) {
  if (gap_m > stop_margin_m) return;
  bodies.constrain_hinge({.link = anchorage.link,
                          .lever_m = -side * anchorage.lever_m,
                          .speed_m_s = -gap_m * (gap_m < 0 ? stop_recovery : 1) / step_s});
}

/// Force for each metre a second of squeeze, over one step.
double impedance_n_s_m(const ActuatorSpec& spec) {
  return spec.stiffness_n_m * (step_s + spec.damping_s);
}

}  // namespace

ActuatorSpec cylinder_actuator(const CylinderShape& cylinder, const HydraulicsSpec& hydraulics) {
  const double head_m2 = cylinder.count * pi / 4 * square(cylinder.bore_m);
  const double annulus_m2 = head_m2 - cylinder.count * pi / 4 * square(cylinder.rod_m);
  const double supply_pa = hydraulics.relief_mpa * pascals_per_mpa;
  const double column_m = cylinder.stroke_m * (0.5 + hose_share);  // At mid-stroke.
  return {.area_m2 = {head_m2, annulus_m2},
          .supply_pa = supply_pa,
          .relief_pa = hydraulics.line_relief_mpa * pascals_per_mpa,
          .stiffness_n_m =
              hydraulics.oil_modulus_mpa * pascals_per_mpa * (head_m2 + annulus_m2) / column_m,
          .damping_s = cylinder_damping_s,
          .friction_n = seal_friction * supply_pa * head_m2,
          .stroke_m = cylinder.stroke_m};
}

ActuatorSpec motor_actuator(const MotorSpec& motor, double turn_m,
                            const HydraulicsSpec& hydraulics) {
  const double area_m2 = motor.displacement_l * m3_per_litre / turn_m;
  const double relief_pa = motor.relief_mpa * pascals_per_mpa;
  const double effort_n = relief_pa * area_m2 * motor.efficiency;
  return {.area_m2 = {area_m2, area_m2},
          .efficiency = motor.efficiency,
          .supply_pa = std::min(relief_pa, hydraulics.relief_mpa * pascals_per_mpa),
          .relief_pa = relief_pa,
          .stiffness_n_m = effort_n / motor_wind_up_m,
          .damping_s = motor_damping_s,
          .friction_n = motor.friction * effort_n,
          .brake_n = brake_share * effort_n};
}

HingeConstraint Actuator::oil_constraint(const ActuatorSpec& spec, const Feed& feed,
                                         const Fault& fault) const {
  HingeConstraint oil{.link = {},
                      .min_n = -spec.force_n(1, spec.relief_pa),
                      .max_n = spec.force_n(0, spec.relief_pa),
                      .guess_n = applied_n_};
  const double leak_per_n = fault.severity / oil.max_n;
  if (fault.kind == FaultKind::burst_hose) {
    oil.give_m_s_per_n = burst_m_s * leak_per_n;
    return oil;
  }
  const double impedance = impedance_n_s_m(spec);
  oil.speed_m_s = feed.speed_m_s + spring_n_ * (feed.sag_m_s_per_n + 1 / impedance);
  oil.give_m_s_per_n = feed.sag_m_s_per_n + 1 / impedance +
                       (fault.kind == FaultKind::drift ? drift_m_s * leak_per_n : 0);

  // The pumps push no harder than their relief, but the load can squeeze the trapped oil further.
  const double trapped_n = spring_n_ - impedance * speed_m_s_;
  if (feed.speed_m_s > 0) {
    oil.max_n = std::min(oil.max_n, std::max(spec.force_n(0, spec.supply_pa), trapped_n));
  } else if (feed.speed_m_s < 0) {
    oil.min_n = std::max(oil.min_n, std::min(-spec.force_n(1, spec.supply_pa), trapped_n));
  }
  return oil;
}

void Actuator::drive(const ActuatorSpec& spec, const Anchorage& anchorage, const Feed& feed,
                     const Fault& fault, Bodies& bodies) {
  const bool braked = spec.brake_n > 0 && !feed.open && std::abs(speed_m_s_) < brake_below_m_s;
  if (braked) spring_n_ -= spring_n_ * step_s / motor_leak_s;

  oil_ = oil_constraint(spec, feed, fault);
  oil_.link = anchorage.link;
  oil_.lever_m = anchorage.lever_m;
  oil_id_ = bodies.constrain_hinge(oil_);

  const double drag_n = braked ? spec.brake_n : spec.friction_n;
  bodies.constrain_hinge(
      {.link = anchorage.link, .lever_m = anchorage.lever_m, .min_n = -drag_n, .max_n = drag_n});
  if (spec.stroke_m > 0) {
    constrain_at_stop(anchorage, -1, anchorage.extension_m, bodies);
    constrain_at_stop(anchorage, 1, spec.stroke_m - anchorage.extension_m, bodies);
  }
}

void Actuator::follow(const ActuatorSpec& spec, const Bodies& bodies) {
  applied_n_ = bodies.force_n(oil_id_);
  speed_m_s_ = bodies.rate_rad_s(oil_.link) * oil_.lever_m;
  spring_n_ += (applied_n_ - spring_n_) * step_s / (step_s + spec.damping_s);
  const double unmet_m_s = oil_.speed_m_s - speed_m_s_ - oil_.give_m_s_per_n * applied_n_;
  constexpr double cracking_share = 0.999;
  const int way = way_of(applied_n_);
  const bool relieving = std::abs(applied_n_) > cracking_share * spec.force_n(way, spec.supply_pa);
  relieved_m3_s_ = relieving ? std::abs(unmet_m_s) * spec.area_m2[way] : 0;
}

}  // namespace berm
