#pragma once

#include "sim/grains/spheres.h"

namespace berm {

/// A sweep in the single-precision coordinates of a set of grains.
class GrainFrame {
 public:
  GrainFrame(const Sweep& sweep, const GrainSet& grains) {
    const Eigen::Translation3d to_grains(-grains.origin_m);
    const Pose from = to_grains * sweep.from;
    const Pose to = to_grains * sweep.to;
    axes_ = from.linear().cast<float>();
    to_start_ = from.inverse().matrix().cast<float>();
    to_end_ = to.inverse().matrix().cast<float>();
    from_end_ = to.matrix().cast<float>();
    velocity_ = ((to.matrix() - from.matrix()) / step_s).cast<float>();
  }

  [[nodiscard]] Vec3f local_at_start(const Vec3f& point_m) const { return map(to_start_, point_m); }
  [[nodiscard]] Vec3f local_at_end(const Vec3f& point_m) const { return map(to_end_, point_m); }
  [[nodiscard]] Vec3f from_local_at_end(const Vec3f& local_m) const {
    return map(from_end_, local_m);
  }
  [[nodiscard]] Vec3f direction(const Vec3f& local) const { return axes_ * local; }
  /// The mean over the step, so that a wall ends exactly where its frame does.
  [[nodiscard, gnu::always_inline]] Vec3f velocity_at(const Vec3f& local_m) const {
    return map(velocity_, local_m);
  }

  /// A batch of grains at the start of the step, each reaching as far as it must look for walls: as
  /// far as it can close on one in a step, and half a radius more for what its neighbours may do.
  [[nodiscard]] Spheres reaching(const GrainSet& grains, GrainRange batch) const;
  /// A batch of places, each reaching as far as its radius.
  [[nodiscard]] Spheres at_start(const Record* places, GrainRange batch) const;
  [[nodiscard]] Spheres at_end(const Record* places, GrainRange batch) const;

 private:
  /// Whole columns, so that each term is one vector instruction.
  [[gnu::always_inline]] static Vec3f map(const Eigen::Matrix4f& matrix, const Vec3f& point) {
    const Eigen::Vector4f mapped = matrix.col(0) * point.x() + matrix.col(1) * point.y() +
                                   matrix.col(2) * point.z() + matrix.col(3);
    return {mapped.x(), mapped.y(), mapped.z()};
  }

  Eigen::Matrix3f axes_;
  Eigen::Matrix4f to_start_;
  Eigen::Matrix4f to_end_;
  Eigen::Matrix4f from_end_;
  Eigen::Matrix4f velocity_;
};

}  // namespace berm
