#pragma once

#include <optional>
#include <vector>

#include "vehicles/kinds/excavator/statics.h"

namespace berm {

/// The limits at one place of the hook, with the bucket on and curled.
struct LiftPoint {
  double radius_m = 0;
  double height_m = 0;
  double front_tipping_kg = 0;
  double side_tipping_kg = 0;
  double hydraulic_kg = 0;

  [[nodiscard]] double front_kg() const { return rated_lift_kg(front_tipping_kg, hydraulic_kg); }
  [[nodiscard]] double side_kg() const { return rated_lift_kg(side_tipping_kg, hydraulic_kg); }
};

/// The pose that puts the hook at a radius and a height above the ground, if one does.
std::optional<ArmAngles> lifting_pose(const ExcavatorSpec& spec, double radius_m, double height_m);

/// Pulls the hook down, with the joints blocked, until the machine stands on one line of rollers.
double measure_tipping_kg(const ExcavatorSpec& spec, const ArmAngles& arm, double swing_deg);

/// Every point of a grid that the hook reaches, by falling height and then by rising radius.
std::vector<LiftPoint> measure_lift_chart(const ExcavatorSpec& spec);

}  // namespace berm
