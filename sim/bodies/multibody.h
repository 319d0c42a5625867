#pragma once

#include <BulletDynamics/Featherstone/btMultiBody.h>

#include <span>
#include <vector>

#include "sim/bodies/bodies.h"

namespace berm {

/// One body and its links, on Bullet's articulated-body algorithm. Its speeds are the base's spin,
/// the velocity of the base's centre of mass (both in site axes), and then the hinges' rates.
class Multibody {
 public:
  static constexpr int base_freedoms = 6;

  Multibody(const Inertia& inertia, const Pose& pose, std::span<const Hinge> hinges);

  [[nodiscard]] int freedoms() const { return base_freedoms + bullet_.getNumLinks(); }
  [[nodiscard]] Eigen::Map<const Eigen::VectorXd> speeds() const {
    return {bullet_.getVelocityVector(), freedoms()};
  }
  [[nodiscard]] const Motion& motion(int link) const { return part(link).motion; }
  [[nodiscard]] double angle_rad(int link) const { return bullet_.getJointPos(link); }
  [[nodiscard]] int parent(int link) const { return part(link).hinge.parent; }
  [[nodiscard]] double mass_kg() const;
  [[nodiscard]] double energy_j(double gravity_m_s2) const;

  [[nodiscard]] bool held() const { return held_; }
  void hold(bool held);
  void place(const Pose& pose);
  void push(int link, const Vec3& force_n, const Vec3& point_m, const Vec3& torque_n_m);

  /// Adds to `row` how fast a point of a link moves along `direction` for each of the speeds.
  void add_jacobian(int link, const Vec3& point_m, const Vec3& direction,
                    Eigen::Ref<Eigen::VectorXd> row) const;
  /// Of a point of a link, were the speeds to stay as they are.
  [[nodiscard]] Vec3 centripetal_m_s2(int link, const Vec3& point_m) const;

  /// The stages of a step: gravity and pushes change the speeds; the constraints' impulses make a
  /// further change; the body moves.
  void accelerate(double gravity_m_s2);
  /// The Cholesky factor of the inverse of the mass matrix. With links, it is as it was when
  /// accelerate() was last called.
  [[nodiscard]] Eigen::MatrixXd mobility_factor() const;
  void move(const Eigen::VectorXd& speed_changes);
  /// Moves it as far as some speeds would in a step, whatever its own are.
  void shift(const Eigen::VectorXd& by_speeds);

  void save(std::vector<double>& state) const;
  /// Returns what is left of `state`.
  std::span<const double> restore(std::span<const double> state);

 private:
  struct Part {
    Hinge hinge;
    Motion motion{};
    Vec3 centre_m = Vec3::Zero();  ///< In site axes, as is the next.
    Vec3 axis = Vec3::UnitZ();
  };

  [[nodiscard]] const Part& part(int link) const { return parts_[link + 1]; }
  void set_angle(int link, double angle_rad);
  void locate_parts();
  void measure_inverse_mass();

  btMultiBody bullet_;
  std::vector<Part> parts_;  ///< The base first.
  bool held_ = false;
  Eigen::MatrixXd inverse_mass_;  ///< Of a body with links.
  btAlignedObjectArray<btScalar> scratch_numbers_;
  btAlignedObjectArray<btVector3> scratch_vectors_;
  btAlignedObjectArray<btMatrix3x3> scratch_matrices_;
};

}  // namespace berm
