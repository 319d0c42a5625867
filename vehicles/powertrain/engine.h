#pragma once

#include <vector>

#include "sim/core/geometry.h"
#include "sim/core/units.h"
#include "vehicles/controls/controls.h"

namespace berm {

inline constexpr double rad_s_per_rpm = pi / 30;

struct EngineSpec {
  std::vector<Vec2> torque_curve;  ///< (rpm, N m) at full load, by rising speed.
  double idle_rpm = 0;
  double working_rpm = 0;  ///< With the dial at its top, and at full load.
  double droop = 0;        ///< With no load it runs faster by this share of working speed.
  double inertia_kg_m2 = 0;
  double fuel_g_kwh = 0;  ///< At full load and working speed.
  double auto_idle_s = 0;

  [[nodiscard]] double full_torque_n_m(double speed_rpm) const;
};

/// A governed, turbocharged diesel with a starter.
class Engine {
 public:
  /// The specification must outlive it.
  Engine(const EngineSpec& spec, bool running);

  /// The most that the pumps may take now. It never stalls the engine.
  [[nodiscard]] double spare_power_w() const;
  void step(const Controls& controls, double pump_power_w);

  [[nodiscard]] const EngineSpec& spec() const { return *spec_; }
  [[nodiscard]] bool running() const { return running_; }
  [[nodiscard]] double speed_rpm() const { return speed_rpm_; }
  [[nodiscard]] double speed_share() const { return speed_rpm_ / spec_->working_rpm; }
  /// At the shaft, to the pumps and the accessories.
  [[nodiscard]] double power_w() const { return power_w_; }
  /// Of the full-load torque at this speed.
  [[nodiscard]] double load() const { return load_; }
  [[nodiscard]] double fuel_used_l() const { return fuel_l_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(running_, speed_rpm_, set_rpm_, boost_, resting_s_, power_w_, load_, fuel_l_);
  }

 private:
  [[nodiscard]] double working_torque_n_m() const;
  [[nodiscard]] double accessory_torque_n_m() const;
  [[nodiscard]] double available_torque_n_m() const;
  void turn_dial(const Controls& controls);
  void start_or_run_down(bool key_on);
  void burn_fuel(double torque_n_m);

  const EngineSpec* spec_;
  bool running_;
  double speed_rpm_;
  double set_rpm_;
  double boost_ = 0;      ///< 0 to 1.
  double resting_s_ = 0;  ///< Since a lever last moved.
  double power_w_ = 0;
  double load_ = 0;
  double fuel_l_ = 0;
};

}  // namespace berm
