#pragma once

#include "sim/grains/grain_set.h"

namespace berm {

/// A rigid frame's move through one step.
struct Sweep {
  Pose from = Pose::Identity();
  Pose to = Pose::Identity();
};

/// A sweep in the single-precision coordinates of a set of grains.
class GrainFrame {
 public:
  GrainFrame(const Sweep& sweep, const GrainSet& grains) {
    const Eigen::Translation3d to_grains(-grains.origin_m);
    const Pose from = to_grains * sweep.from;
    const Pose to = to_grains * sweep.to;
    axes_ = from.linear().cast<float>();
    to_start_ = from.inverse().cast<float>();
    to_end_ = to.inverse().cast<float>();
    velocity_ = ((to.affine() - from.affine()) / step_s).cast<float>();
  }

  [[nodiscard]] Vec3f local_at_start(const Vec3f& point_m) const { return to_start_ * point_m; }
  [[nodiscard]] Vec3f local_at_end(const Vec3f& point_m) const { return to_end_ * point_m; }
  [[nodiscard]] Vec3f from_local_at_end(const Vec3f& local_m) const {
    return to_end_.inverse() * local_m;
  }
  [[nodiscard]] Vec3f direction(const Vec3f& local) const { return axes_ * local; }
  /// The mean over the step, so that a wall ends exactly where its frame does.
  [[nodiscard]] Vec3f velocity_at(const Vec3f& local_m) const {
    return velocity_.leftCols<3>() * local_m + velocity_.col(3);
  }

 private:
  Eigen::Matrix3f axes_;
  Eigen::Isometry3f to_start_;
  Eigen::Isometry3f to_end_;
  Eigen::Matrix<float, 3, 4> velocity_;
};

}  // namespace berm
