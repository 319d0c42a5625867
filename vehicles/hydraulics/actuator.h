#pragma once

#include "sim/bodies/bodies.h"
#include "vehicles/hydraulics/cylinder_shape.h"
#include "vehicles/hydraulics/hydraulics_spec.h"

namespace berm {

/// A cylinder, or a motor seen as a cylinder without ends. A slewing motor's travel is that of a
/// point one metre from the axis.
struct ActuatorSpec {
  BothWays area_m2{};  ///< Oil taken in for each metre.
  double efficiency = 1;
  double supply_pa = 0;  ///< The most that the pumps can put behind it.
  double relief_pa = 0;  ///< The most that it holds.
  double stiffness_n_m = 0;
  double damping_s = 0;  ///< Viscous resistance over stiffness.
  double friction_n = 0;
  double brake_n = 0;   ///< Comes on once the valve is shut and the motion has stopped.
  double stroke_m = 0;  ///< 0 for a motor.

  [[nodiscard]] double force_n(int way, double pressure_pa) const {
    return pressure_pa * area_m2[way] * efficiency;
  }
};

ActuatorSpec cylinder_actuator(const CylinderShape& cylinder, const HydraulicsSpec& hydraulics);
/// `turn_m` is the travel over which the motor takes its displacement.
ActuatorSpec motor_actuator(const MotorSpec& motor, double turn_m,
                            const HydraulicsSpec& hydraulics);

/// All that one lever works.
struct Circuit {
  LeverSpec lever;
  ValveSpec valve;
  ActuatorSpec actuator;
  ActuatorSpec fast{};  ///< Of a travel motor: the same in its fast gear.
};

/// Where an actuator stands on the machine at this step.
struct Anchorage {
  Link link;
  double lever_m = 1;
  double extension_m = 0;
};

/// The oil that a valve sends, as the speed that it would give.
struct Feed {
  double speed_m_s = 0;
  double sag_m_s_per_n = 0;  ///< How that falls as the load rises.
  bool open = false;
};

/// The oil in an actuator is a spring between the flow and the piston. Its force is the only state,
/// so a shut valve holds a load without creep.
class Actuator {
 public:
  /// Starts it already holding a load.
  void preload(double force_n) { applied_n_ = spring_n_ = force_n; }

  void drive(const ActuatorSpec& spec, const Anchorage& anchorage, const Feed& feed,
             const Fault& fault, Bodies& bodies);
  void follow(const ActuatorSpec& spec, const Bodies& bodies);

  /// Of the oil's pressure, without the viscous part that answers at once to a change of flow.
  /// Positive the way that a positive lever moves it.
  [[nodiscard]] double force_n() const { return spring_n_; }
  [[nodiscard]] double speed_m_s() const { return speed_m_s_; }
  /// Through its own relief valves.
  [[nodiscard]] double relieved_m3_s() const { return relieved_m3_s_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(applied_n_, spring_n_, speed_m_s_, relieved_m3_s_);
  }

 private:
  [[nodiscard]] HingeConstraint oil_constraint(const ActuatorSpec& spec, const Feed& feed,
                                               const Fault& fault) const;

  double applied_n_ = 0;  ///< By the oil, in the last step.
  double spring_n_ = 0;   ///< The same, less its viscous part.
  double speed_m_s_ = 0;
  double relieved_m3_s_ = 0;

  // From drive() to follow().
  HingeConstraint oil_;
  ConstraintId oil_id_ = 0;
};

}  // namespace berm
