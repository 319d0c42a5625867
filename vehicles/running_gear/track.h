#pragma once

#include "sim/world/world.h"
#include "vehicles/running_gear/footprint.h"

namespace berm {

/// One crawler on the ground: its rollers bear and grip. Its ends and sides are bodywork.
class Track {
 public:
  /// The sprocket's hinge turns about +y, so that it is positive going forward.
  Track(const UndercarriageShape& shape, double side, Link sprocket);

  static double sprocket_radius_m(const UndercarriageShape& shape) {
    return (shape.length_m - shape.roller_base_m) / 2;
  }
  /// On the chain round the idler (`end` is 1) or the sprocket (-1), at an angle from its bottom.
  static Vec2 rim_m(const UndercarriageShape& shape, double end, double angle_rad);
  /// The chain's underside, which runs backward as the sprocket turns forward.
  static Belt belt_of(const UndercarriageShape& shape, Link sprocket) {
    return {sprocket.index, -sprocket_radius_m(shape)};
  }

  /// Before World::step.
  void grip(World& world);

  [[nodiscard]] double load_n() const { return load_n_; }
  [[nodiscard]] int loaded_rollers() const { return loaded_rollers_; }
  [[nodiscard]] double area_m2() const { return area_m2_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(footprint_, pressed_at_m_, load_n_, area_m2_, loaded_rollers_);
  }

 private:
  void grip_at(World& world, const Motion& motion, int roller, const Support& support,
               double gripped_m2_per_n) const;

  UndercarriageShape shape_;
  Footprint footprint_;
  Link undercarriage_;
  Link sprocket_;
  Belt belt_;

  Vec3 pressed_at_m_ = Vec3::Zero();  ///< Where the front roller was at the last print.
  double load_n_ = 0;
  double area_m2_ = 0;
  int loaded_rollers_ = 0;
};

}  // namespace berm
