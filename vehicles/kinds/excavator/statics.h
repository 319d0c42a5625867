#pragma once

#include "vehicles/hydraulics/hydraulics.h"
#include "vehicles/kinds/excavator/structure.h"

namespace berm {

/// ISO 10567 rates a lift at the lesser of these shares of the two limits.
inline double rated_lift_kg(double tipping_kg, double hydraulic_kg) {
  return std::min(0.75 * tipping_kg, 0.87 * hydraulic_kg);
}

/// Moments of an excavator's own weight as it stands now, such as a load indicator works out.
class Statics {
 public:
  Statics(const ExcavatorInertias& inertias, const ExcavatorLinks& links, const Bodies& bodies);

  /// About a joint of the arm, of all that it carries: positive where that needs raising.
  [[nodiscard]] double overhang_kg_m(Function joint) const;
  /// The same for each kilogram at a point.
  [[nodiscard]] double overhang_m(Function joint, const Vec3& point_m) const;

  /// The load at a point that would tip the machine over its idlers or its rollers.
  [[nodiscard]] double tipping_kg(const UndercarriageShape& tracks, const Vec3& point_m) const;

  /// Of all that swings, about the swing axis, with a load at a point.
  [[nodiscard]] double swing_inertia_kg_m2(double load_kg, const Vec3& point_m) const;

 private:
  [[nodiscard]] Vec3 centre_m(Function function) const {
    return poses_[function] * inertias_->moved_by[function].centre_m;
  }

  const ExcavatorInertias* inertias_;
  Pose undercarriage_;
  PerFunction<Pose> poses_;
};

}  // namespace berm
