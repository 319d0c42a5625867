#pragma once

#include "sim/bodies/bodies.h"
#include "sim/tools/load.h"

namespace berm {

/// Hands what grains did to a part in one step to its body for the next. A late force from stiff
/// contacts would make the body shake, so the reaction goes in three ways. The load rides on the
/// body as a mass. Grains that the part pushes down, or pushes from outside, resist like friction
/// and so can never throw it. The rest is a smoothed force.
class Reaction {
 public:
  explicit Reaction(Link link) : link_(link) {}

  /// Before the bodies step.
  void apply(Bodies& bodies);
  /// After it.
  void follow(const Bodies& bodies, double gravity_m_s2);

  /// After the grains step: call add() for each contact and then finish(). `arm_m` is from the
  /// part's origin to the grain, in site axes; the load is in the part's own frame.
  void add(const Vec3& force_n, const Vec3& arm_m, bool passive);
  /// `unfelt` is the part of each contact's force that was left out. There the load acts as the
  /// mass that it is, and nothing more.
  void finish(const Load& load, const Eigen::Matrix3d& unfelt = Eigen::Matrix3d::Zero());

  /// All that the grains exert, smoothed.
  [[nodiscard]] const Vec3& force_n() const { return total_n_; }
  [[nodiscard]] const Load& load() const { return load_; }
  /// Gravity less acceleration at the load in this step, in the part's own axes.
  [[nodiscard]] const Vec3& felt_gravity_m_s2() const { return felt_gravity_m_s2_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(load_, rest_, passive_n_, passive_arm_m_, total_n_);
  }

 private:
  struct Wrench {
    Vec3 force_n = Vec3::Zero();
    Vec3 torque_n_m = Vec3::Zero();  ///< About the part's origin.

    void add(const Vec3& more_n, const Vec3& arm_m) {
      force_n += more_n;
      torque_n_m += arm_m.cross(more_n);
    }

    template <class Archive>
    void serialize(Archive& archive) {
      archive(force_n, torque_n_m);
    }
  };

  struct Sums {
    Wrench active;
    Vec3 passive_n = Vec3::Zero();
    Vec3 passive_moment_n_m = Vec3::Zero();
    double passive_size_n = 0;
  };

  Link link_;
  Load load_;
  Wrench rest_;
  Vec3 passive_n_ = Vec3::Zero();
  Vec3 passive_arm_m_ = Vec3::Zero();
  Vec3 total_n_ = Vec3::Zero();

  // Within one step.
  Motion before_;
  Vec3 felt_gravity_m_s2_ = Vec3::Zero();
  Vec3 carried_n_ = Vec3::Zero();  ///< What the load exerted on the body as a mass.
  Vec3 carried_arm_m_ = Vec3::Zero();
  Vec3 resisted_n_ = Vec3::Zero();
  Sums sums_;
  std::optional<ConstraintId> passive_constraint_;
};

}  // namespace berm
