#include "vehicles/powertrain/engine.h"

#include <algorithm>

#include "sim/core/units.h"

namespace berm {
namespace {

// Shares of the full torque at working speed. Both fall in proportion to speed.
constexpr double accessory_share = 0.04;  ///< Fan, alternator and pilot pump.
constexpr double friction_share = 0.14;   ///< Inside the engine.
constexpr double unboosted_share = 0.7;   ///< Of full torque, until the turbocharger spins up.
constexpr double boost_lag_s = 0.3;
/// Below its set speed the engine keeps this share of its torque from the pumps, to recover.
constexpr double recovery_share = 0.25;
constexpr double recovery_band = 0.05;  ///< Of set speed, over which that comes in.
constexpr double dial_rpm_s = 1500;
constexpr double cranking_rpm_s = 300;
constexpr double firing_rpm = 250;
constexpr double run_down_rpm_s = 700;
constexpr double resting_lever = 0.05;
constexpr double diesel_g_l = 835;
constexpr double joules_per_kwh = 3.6e6;

double friction_torque_n_m(const EngineSpec& spec, double speed_rpm) {
  return friction_share * spec.full_torque_n_m(spec.working_rpm) * speed_rpm / spec.working_rpm;
}

}  // namespace

double EngineSpec::full_torque_n_m(double speed_rpm) const {
  const auto above =
      std::ranges::find_if(torque_curve, [&](const Vec2& point) { return point.x() > speed_rpm; });
  if (above == torque_curve.begin()) return above->y();
  const Vec2& below = *std::prev(above);
  if (above == torque_curve.end()) return below.y();
  return std::lerp(below.y(), above->y(), (speed_rpm - below.x()) / (above->x() - below.x()));
}

Engine::Engine(const EngineSpec& spec, bool running)
    : spec_(&spec),
      running_(running),
      speed_rpm_(running ? spec.working_rpm * (1 + spec.droop * (1 - accessory_share)) : 0),
      set_rpm_(running ? spec.working_rpm : spec.idle_rpm) {}

double Engine::working_torque_n_m() const { return spec_->full_torque_n_m(spec_->working_rpm); }

double Engine::accessory_torque_n_m() const {
  return accessory_share * working_torque_n_m() * speed_share();
}

double Engine::available_torque_n_m() const {
  return spec_->full_torque_n_m(speed_rpm_) * std::lerp(unboosted_share, 1.0, boost_);
}

double Engine::spare_power_w() const {
  if (!running_) return 0;
  const double lugging = std::clamp((1 - speed_rpm_ / set_rpm_) / recovery_band, 0.0, 1.0);
  const double torque_n_m =
      available_torque_n_m() * (1 - recovery_share * lugging) - accessory_torque_n_m();
  return std::max(0.0, torque_n_m) * speed_rpm_ * rad_s_per_rpm;
}

void Engine::turn_dial(const Controls& controls) {
  const bool working = controls.unlocked && std::ranges::any_of(controls.levers, [](double lever) {
                         return std::abs(lever) > resting_lever;
                       });
  resting_s_ = working ? 0 : std::min(resting_s_ + step_s, spec_->auto_idle_s);
  const bool idling = !running_ || (controls.auto_idle && resting_s_ >= spec_->auto_idle_s);
  const double wanted_rpm = std::lerp(spec_->idle_rpm, spec_->working_rpm,
                                      idling ? 0 : std::clamp(controls.throttle, 0.0, 1.0));
  set_rpm_ += std::clamp(wanted_rpm - set_rpm_, -dial_rpm_s * step_s, dial_rpm_s * step_s);
}

void Engine::start_or_run_down(bool key_on) {
  speed_rpm_ = std::max(0.0, speed_rpm_ + (key_on ? cranking_rpm_s : -run_down_rpm_s) * step_s);
  running_ = key_on && speed_rpm_ >= firing_rpm;
  boost_ = power_w_ = load_ = 0;
}

/// Willans's line: fuel goes with the torque given plus that lost to friction.
void Engine::burn_fuel(double torque_n_m) {
  const double inner_n_m = torque_n_m + friction_torque_n_m(*spec_, speed_rpm_);
  const double work_kwh = inner_n_m * speed_rpm_ * rad_s_per_rpm * step_s / joules_per_kwh;
  fuel_l_ += work_kwh * spec_->fuel_g_kwh / (1 + friction_share) / diesel_g_l;
}

void Engine::step(const Controls& controls, double pump_power_w) {
  turn_dial(controls);
  if (!running_ || !controls.key_on) {
    start_or_run_down(controls.key_on);
    return;
  }
  const double speed_rad_s = speed_rpm_ * rad_s_per_rpm;
  const double load_n_m = pump_power_w / speed_rad_s + accessory_torque_n_m();
  const double rpm_per_n_m = step_s / spec_->inertia_kg_m2 / rad_s_per_rpm;

  // The governor answers to the speed at the end of the step, which keeps it stable.
  const double droop_rpm = spec_->droop * spec_->working_rpm;
  const double gain_n_m_per_rpm = working_torque_n_m() / droop_rpm;
  const double governed_n_m = gain_n_m_per_rpm *
                              (set_rpm_ + droop_rpm - speed_rpm_ + load_n_m * rpm_per_n_m) /
                              (1 + gain_n_m_per_rpm * rpm_per_n_m);
  const double torque_n_m =
      std::clamp(governed_n_m, -friction_torque_n_m(*spec_, speed_rpm_), available_torque_n_m());

  power_w_ = load_n_m * speed_rad_s;
  load_ = std::max(0.0, torque_n_m) / spec_->full_torque_n_m(speed_rpm_);
  boost_ += (std::min(1.0, load_ / unboosted_share) - boost_) * step_s / boost_lag_s;
  burn_fuel(torque_n_m);
  speed_rpm_ = std::max(firing_rpm, speed_rpm_ + (torque_n_m - load_n_m) * rpm_per_n_m);
}

}  // namespace berm
