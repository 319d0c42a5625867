#pragma once

#include "vehicles/kinds/excavator/linkage/joints.h"

namespace berm {

/// Of the boom on the house, the stick on the boom and the bucket on the stick. Each is
/// anticlockwise seen from the machine's right, and 0 when in line with the part that carries it.
/// Their sum is the bucket's attitude: -90 degrees points the teeth down, and -180 holds a load.
using ArmAngles = Vec3;

/// The kinematics of the arm, in the x-z plane of the house.
class ArmLinkage {
 public:
  /// The shape must be free of linkage faults.
  explicit ArmLinkage(ExcavatorShape shape);

  [[nodiscard]] const CylinderShape& cylinder(Function joint) const;
  /// How far the rod is out.
  [[nodiscard]] double extension_m(Function joint, double angle_rad) const;
  /// Extension for each radian: the cylinder's moment arm, negative for stick and bucket.
  [[nodiscard]] double lever_m(Function joint, double angle_rad) const;

  [[nodiscard]] const ArmAngles& lowest() const { return lowest_; }
  [[nodiscard]] const ArmAngles& highest() const { return highest_; }
  [[nodiscard]] ArmAngles limited(const ArmAngles& angles) const {
    return angles.cwiseMax(lowest_).cwiseMin(highest_);
  }

  /// Where a point of the bucket is.
  [[nodiscard]] Vec2 locate(const ArmAngles& angles, const Vec2& on_bucket_m) const;
  /// The angles, within the strokes, that bring a point of the bucket nearest to a place. The
  /// attitude is given up first, and only as far as is needed.
  [[nodiscard]] ArmAngles reach(const Vec2& on_bucket_m, const Vec2& place_m,
                                double attitude_rad) const;

  /// The same with the bucket held at an angle on the stick.
  [[nodiscard]] ArmAngles reach_with_bucket_at(double bucket_rad, const Vec2& on_bucket_m,
                                               const Vec2& place_m) const;

  /// Fills in the cylinders and links from the poses of the parts.
  void place_struts(const ArmAngles& angles, MachinePose& pose) const;

 private:
  [[nodiscard]] ArmAngles reach_with_pivot(const Vec2& pivot_m, double attitude_rad) const;

  /// Boom and stick angles, for a point fixed to the stick.
  [[nodiscard]] Vec2 bend_to(const Vec2& on_stick_m, const Vec2& place_m) const;

  ExcavatorShape shape_;
  ArmAngles lowest_;
  ArmAngles highest_;
};

}  // namespace berm
