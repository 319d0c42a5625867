#pragma once

#include <optional>
#include <string>

#include "vehicles/hydraulics/hydraulics_spec.h"
#include "vehicles/kinds/excavator/dimensions/excavator_shape.h"
#include "vehicles/kinds/excavator/linkage/functions.h"
#include "vehicles/model/machine_setup.h"
#include "vehicles/powertrain/engine.h"

namespace berm {

struct ExcavatorMasses {
  double undercarriage_kg = 0;
  double house_kg = 0;  ///< Without the counterweight.
  double house_x_m = 0;
  double counterweight_kg = 0;
  double counterweight_x_m = 0;
  double boom_kg = 0;   ///< With its cylinders.
  double stick_kg = 0;  ///< With the bucket's cylinder and links.
  double bucket_kg = 0;

  [[nodiscard]] double total_kg() const {
    return undercarriage_kg + house_kg + counterweight_kg + boom_kg + stick_kg + bucket_kg;
  }
};

/// A model of excavator, with one of its buckets on.
struct ExcavatorSpec {
  std::string title;
  ExcavatorShape shape;
  ExcavatorMasses masses;
  EngineSpec engine;
  HydraulicsSpec hydraulics;
  PerFunction<ValveSpec> valves;
  MotorSpec swing_motor;
  MotorSpec travel_motor;
  double fast_travel_displacement = 0;  ///< As a share of the slow gear's.
  double sling_m = 0;

  [[nodiscard]] const Vec2& tip_m() const { return shape.bucket.shell.profile_m.front(); }
  /// The lifting eye is at the bucket's link pin.
  [[nodiscard]] const Vec2& hook_m() const { return shape.linkage.link_pin_m; }
  /// From the swing axis to the tip, were the arm to lie straight.
  [[nodiscard]] double full_reach_m() const {
    return shape.house.boom_pin_m.x() + shape.boom.length_m + shape.stick.length_m + tip_m().norm();
  }
};

/// How an excavator stands at the start.
struct ExcavatorStart {
  Vec2 at_m = Vec2::Zero();  ///< The swing axis.
  double heading_deg = 0;
  double swing_deg = 0;
  /// Boom, stick and bucket, as ArmAngles. Without them the bucket is at mid reach.
  std::optional<Vec3> arm_rad{};
  /// Parked: the engine off, the lock lever up and the bucket on the ground.
  bool parked = false;
};

MachineSetup excavator_setup(const ExcavatorSpec& spec, const ExcavatorStart& start);

/// Rated capacity by ISO 7451: what a bucket holds up to its lip, and a heap at 1:1 on top.
double heaped_capacity_m3(const ToolShape& bucket);

}  // namespace berm
