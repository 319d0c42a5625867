#pragma once

#include "sim/core/channels.h"
#include "vehicles/hydraulics/actuator.h"
#include "vehicles/hydraulics/cylinder_shape.h"
#include "vehicles/hydraulics/pumps.h"
#include "vehicles/powertrain/engine.h"

namespace berm {

/// From the levers to the hinges: pilot lines, valves, pumps, cylinders and motors.
class Hydraulics {
 public:
  /// A circuit for each of the machine's levers, in their order.
  Hydraulics(const HydraulicsSpec& spec, std::vector<Circuit> circuits)
      : spec_(spec), circuits_(std::move(circuits)) {}

  void preload(LeverIndex lever, double force_n) { actuators_[lever].preload(force_n); }
  void inject(const Fault& fault) { faults_[fault.lever] = fault; }

  void drive(const Controls& controls, const Engine& engine, std::span<const Anchorage> anchorages,
             Bodies& bodies);
  void follow(const Bodies& bodies);

  /// Whether a lever is out of its dead band, with pilot oil behind it.
  [[nodiscard]] bool is_worked(LeverIndex lever, const Controls& controls,
                               const Engine& engine) const {
    return controls.unlocked && engine.running() &&
           std::abs(controls.levers[lever]) > spec_.dead_band;
  }
  /// What the pumps take from the engine.
  [[nodiscard]] double shaft_power_w() const { return delivery_.power_w / spec_.pump_efficiency; }
  /// In the present gear.
  [[nodiscard]] const ActuatorSpec& actuator_spec(LeverIndex lever) const;
  /// The pressure that moving one way takes, as a share of what the pumps can give.
  [[nodiscard]] double effort(LeverIndex lever, int way) const;

  /// At full lever with oil to spare, and the lever that gives a share of that.
  [[nodiscard]] double top_speed_m_s(LeverIndex lever, int way, const Engine& engine) const;
  [[nodiscard]] double lever_for(double speed_share) const;
  /// The other way round: signed, as a share of the top speed.
  [[nodiscard]] double speed_share_at(double position) const;

  void add_channels(Channels& channels) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(actuators_, spools_, faults_, delivery_, fast_gear_, shift_wait_s_);
  }

 private:
  void move_spools(const Controls& controls, const Engine& engine);
  [[nodiscard]] bool drives_travel(LeverIndex lever) const {
    return circuits_[lever].lever.role == LeverRole::travel;
  }
  void keep_travel_straight(const Demands& demands, Delivery& delivery) const;
  void shift_gear(bool fast_wanted);
  [[nodiscard]] double load_pa(LeverIndex lever, int way) const;
  [[nodiscard]] Demand demand(LeverIndex lever, const Engine& engine, double extension_m) const;
  [[nodiscard]] double chamber_mpa(LeverIndex lever, int side) const;

  HydraulicsSpec spec_;
  std::vector<Circuit> circuits_;

  std::array<Actuator, max_levers> actuators_{};
  Levers spools_{};  ///< Each follows its lever.
  std::array<Fault, max_levers> faults_{};
  Delivery delivery_;
  bool fast_gear_ = false;
  double shift_wait_s_ = 0;
};

}  // namespace berm
