#pragma once

#include "sim/core/channels.h"
#include "vehicles/engine/engine.h"
#include "vehicles/hydraulics/actuator.h"
#include "vehicles/hydraulics/pumps.h"

namespace berm {

/// From the levers to the hinges: pilot lines, valves, pumps, cylinders and motors.
class Hydraulics {
 public:
  /// The specification must outlive it.
  Hydraulics(const HydraulicsSpec& spec, const ExcavatorShape& shape);

  void preload(Function function, double force_n) { actuators_[function].preload(force_n); }
  void inject(const Fault& fault) { faults_[fault.function] = fault; }

  void drive(const Controls& controls, const Engine& engine,
             const PerFunction<Anchorage>& anchorages, Bodies& bodies);
  void follow(const Bodies& bodies);

  /// What the pumps take from the engine.
  [[nodiscard]] double shaft_power_w() const { return delivery_.power_w / spec_->pump_efficiency; }
  /// In the present gear.
  [[nodiscard]] const ActuatorSpec& actuator_spec(Function function) const;
  /// The pressure that moving one way takes, as a share of what the pumps can give.
  [[nodiscard]] double effort(Function function, int way) const;

  /// At full lever with oil to spare, and the lever that gives a share of that.
  [[nodiscard]] double top_speed_m_s(Function function, int way, const Engine& engine) const;
  [[nodiscard]] double lever_for(double speed_share) const;

  void add_channels(Channels& channels) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(actuators_, spools_, faults_, delivery_, fast_gear_, shift_wait_s_);
  }

 private:
  void move_spools(const Controls& controls, const Engine& engine);
  void shift_gear(bool fast_wanted);
  [[nodiscard]] double load_pa(Function function, int way) const;
  [[nodiscard]] Demand demand(Function function, const Engine& engine, double extension_m) const;
  [[nodiscard]] double chamber_mpa(Function function, int side) const;

  const HydraulicsSpec* spec_;
  PerFunction<ActuatorSpec> actuator_specs_;
  ActuatorSpec fast_travel_spec_;

  PerFunction<Actuator> actuators_;
  PerFunction<double> spools_;  ///< Each follows its lever.
  PerFunction<Fault> faults_;
  Delivery delivery_;
  bool fast_gear_ = false;
  double shift_wait_s_ = 0;
};

}  // namespace berm
