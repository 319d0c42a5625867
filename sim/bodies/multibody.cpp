#include "sim/bodies/multibody.h"

#include <Eigen/Cholesky>
#include <limits>
#include <stdexcept>
#include <utility>

#include "sim/bodies/bullet.h"
#include "sim/core/units.h"

namespace berm {
namespace {

/// Bullet steps the gyroscopic torque explicitly, which feeds a wobble by the square of its turn in
/// a step: a pipe that rolls off an edge would end up cartwheeling. A lone body that would wobble
/// faster than this goes without that torque, and so keeps its energy.
constexpr double fastest_wobble_rad_s = 3;

/// About the rate at which a free body's axis circles its spin. A ball's does not.
double wobble_rad_s(const Inertia& inertia, const Vec3& spin_rad_s) {
  const Vec3& moments_kg_m2 = inertia.moments_kg_m2;
  return spin_rad_s.norm() * (1 - moments_kg_m2.minCoeff() / moments_kg_m2.maxCoeff());
}

}  // namespace

Multibody::Multibody(const Inertia& inertia, const Pose& pose, std::span<const Hinge> hinges)
    : bullet_(static_cast<int>(hinges.size()), inertia.mass_kg, to_bullet(inertia.moments_kg_m2),
              /*fixedBase=*/false, /*canSleep=*/false) {
  parts_.push_back({.hinge = {.inertia = inertia}});
  // Bullet puts each link's frame at its centre of mass.
  for (int link = 0; const Hinge& hinge : hinges) {
    bullet_.setupRevolute(link++, hinge.inertia.mass_kg, to_bullet(hinge.inertia.moments_kg_m2),
                          hinge.parent, btQuaternion::getIdentity(), to_bullet(hinge.axis),
                          to_bullet(Vec3(hinge.pin_m - part(hinge.parent).hinge.inertia.centre_m)),
                          to_bullet(hinge.inertia.centre_m));
    parts_.push_back({.hinge = hinge});
  }
  bullet_.finalizeMultiDof();
  bullet_.setLinearDamping(0);
  bullet_.setAngularDamping(0);
  for (int link = 0; const Hinge& hinge : hinges) set_angle(link++, hinge.angle_rad);
  place(pose);
}

void Multibody::place(const Pose& pose) {
  bullet_.setBasePos(to_bullet(Vec3(pose * parts_.front().hinge.inertia.centre_m)));
  bullet_.setWorldToBaseRot(to_bullet(Eigen::Quaterniond(pose.linear())).inverse());
  locate_parts();
}

// Bullet's setJointPos would work out the link's place with the C library's sines.
void Multibody::set_angle(int link, double angle_rad) {
  const Vec3& axis = part(link).hinge.axis;
  btMultibodyLink& joint = bullet_.getLink(link);
  joint.m_jointPos[0] = angle_rad;
  joint.m_cachedRotParentToThis = to_bullet(rotation_3d(-angle_rad, axis));
  joint.m_cachedRVector =
      joint.m_dVector + quatRotate(joint.m_cachedRotParentToThis, joint.m_eVector);
}

void Multibody::locate_parts() {
  Part& base = parts_.front();
  const btQuaternion& inward = bullet_.getWorldToBaseRot();
  const Eigen::Quaterniond turn(inward.w(), -inward.x(), -inward.y(), -inward.z());
  base.centre_m = from_bullet(bullet_.getBasePos());
  base.motion.pose.linear() = turn.toRotationMatrix();
  const Vec3 offset_m = turn * base.hinge.inertia.centre_m;
  base.motion.pose.translation() = base.centre_m - offset_m;
  base.motion.spin_rad_s = speeds().head<3>();
  base.motion.velocity_m_s = speeds().segment<3>(3) - base.motion.spin_rad_s.cross(offset_m);

  for (int link = 0; link < bullet_.getNumLinks(); ++link) {
    Part& child = parts_[link + 1];
    const Motion& parent = motion(child.hinge.parent);
    child.axis = parent.pose.linear() * child.hinge.axis;
    child.motion.pose = parent.pose * Eigen::Translation3d(child.hinge.pin_m) *
                        rotation_3d(angle_rad(link), child.hinge.axis);
    child.motion.velocity_m_s = parent.velocity_at(child.motion.pose.translation());
    child.motion.spin_rad_s = parent.spin_rad_s + child.axis * bullet_.getJointVel(link);
    child.centre_m = child.motion.pose * child.hinge.inertia.centre_m;
  }
}

double Multibody::mass_kg() const {
  double total_kg = 0;
  for (const Part& each : parts_) total_kg += each.hinge.inertia.mass_kg;
  return total_kg;
}

double Multibody::energy_j(double gravity_m_s2) const {
  double total_j = 0;
  for (const Part& each : parts_) {
    const Inertia& inertia = each.hinge.inertia;
    const Vec3 spin_rad_s = each.motion.pose.linear().transpose() * each.motion.spin_rad_s;
    total_j += inertia.mass_kg * gravity_m_s2 * each.centre_m.z() +
               inertia.mass_kg * each.motion.velocity_at(each.centre_m).squaredNorm() / 2 +
               inertia.moments_kg_m2.dot(spin_rad_s.cwiseAbs2()) / 2;
  }
  return total_j;
}

void Multibody::hold(bool held) {
  const bool was_held = std::exchange(held_, held);
  if (was_held || !held) return;
  bullet_.clearVelocities();
  bullet_.clearForcesAndTorques();
  locate_parts();
}

void Multibody::push(int link, const Vec3& force_n, const Vec3& point_m, const Vec3& torque_n_m) {
  if (held_) return;
  const btVector3 torque =
      to_bullet(Vec3(torque_n_m + (point_m - part(link).centre_m).cross(force_n)));
  if (link < 0) {
    bullet_.addBaseForce(to_bullet(force_n));
    bullet_.addBaseTorque(torque);
  } else {
    bullet_.addLinkForce(link, to_bullet(force_n));
    bullet_.addLinkTorque(link, torque);
  }
}

void Multibody::add_jacobian(int link, const Vec3& point_m, const Vec3& direction,
                             Eigen::Ref<Eigen::VectorXd> row) const {
  row.head<3>() += (point_m - parts_.front().centre_m).cross(direction);
  row.segment<3>(3) += direction;
  for (; link >= 0; link = part(link).hinge.parent) {
    const Vec3 arm_m = point_m - motion(link).pose.translation();
    row[base_freedoms + link] += part(link).axis.dot(arm_m.cross(direction));
  }
}

Vec3 Multibody::centripetal_m_s2(int link, const Vec3& point_m) const {
  const Vec3 velocity_m_s = motion(link).velocity_at(point_m);
  Vec3 total = parts_.front().motion.spin_rad_s.cross(velocity_m_s - speeds().segment<3>(3));
  for (; link >= 0; link = part(link).hinge.parent) {
    const Motion& own = motion(link);
    const Vec3 turning = part(link).axis * bullet_.getJointVel(link);
    total += own.spin_rad_s.cross(turning).cross(point_m - own.pose.translation()) +
             turning.cross(velocity_m_s - own.velocity_m_s);
  }
  return total;
}

void Multibody::accelerate(double gravity_m_s2) {
  for (int link = -1; const Part& each : parts_) {
    push(link++, {0, 0, -each.hinge.inertia.mass_kg * gravity_m_s2}, each.centre_m, Vec3::Zero());
  }
  const Part& base = parts_.front();
  bullet_.setUseGyroTerm(bullet_.getNumLinks() > 0 ||
                         wobble_rad_s(base.hinge.inertia, base.motion.spin_rad_s) <
                             fastest_wobble_rad_s);
  // Bullet clamps every speed to 100. These are only a stage on the way: a hard push on a light
  // link gives one that constraints then take away, and to clamp it would lose the push.
  const double most_speed = bullet_.getMaxCoordinateVelocity();
  bullet_.setMaxCoordinateVelocity(std::numeric_limits<double>::max());
  bullet_.computeAccelerationsArticulatedBodyAlgorithmMultiDof(
      step_s, scratch_numbers_, scratch_vectors_, scratch_matrices_, /*isConstraintPass=*/false,
      /*jointFeedbackInWorldSpace=*/false, /*jointFeedbackInJointFrame=*/false);
  bullet_.setMaxCoordinateVelocity(most_speed);
  bullet_.clearForcesAndTorques();
  if (bullet_.getNumLinks() > 0) measure_inverse_mass();
}

void Multibody::measure_inverse_mass() {
  inverse_mass_.resize(freedoms(), freedoms());
  Eigen::VectorXd impulse = Eigen::VectorXd::Zero(freedoms());
  for (int freedom = 0; freedom < freedoms(); ++freedom) {
    impulse[freedom] = 1;
    bullet_.calcAccelerationDeltasMultiDof(impulse.data(), inverse_mass_.col(freedom).data(),
                                           scratch_numbers_, scratch_vectors_);
    impulse[freedom] = 0;
  }
}

Eigen::MatrixXd Multibody::mobility_factor() const {
  if (bullet_.getNumLinks() > 0) return inverse_mass_.llt().matrixL();
  const Inertia& inertia = parts_.front().hinge.inertia;
  const Eigen::Matrix3d turn = motion(-1).pose.linear();
  const Eigen::Matrix3d inverse_moments =
      turn * inertia.moments_kg_m2.cwiseInverse().asDiagonal() * turn.transpose();
  Eigen::MatrixXd factor =
      Eigen::MatrixXd::Identity(base_freedoms, base_freedoms) / std::sqrt(inertia.mass_kg);
  factor.topLeftCorner<3, 3>() = inverse_moments.llt().matrixL();
  return factor;
}

void Multibody::move(const Eigen::VectorXd& speed_changes) {
  bullet_.applyDeltaVeeMultiDof(speed_changes.data(), 1);
  shift(speeds());
}

// Semi-implicit Euler, as in Bullet's stepPositionsMultiDof, which uses the C library's sines.
void Multibody::shift(const Eigen::VectorXd& by_speeds) {
  const Vec3 spin_rad_s = by_speeds.head<3>();
  const btQuaternion turn =
      to_bullet(rotation_3d(spin_rad_s.norm() * step_s, spin_rad_s.normalized()));
  bullet_.setWorldToBaseRot((bullet_.getWorldToBaseRot() * turn.inverse()).normalized());
  bullet_.setBasePos(bullet_.getBasePos() + to_bullet(Vec3(by_speeds.segment<3>(3) * step_s)));
  for (int link = 0; link < bullet_.getNumLinks(); ++link) {
    set_angle(link, angle_rad(link) + by_speeds[base_freedoms + link] * step_s);
  }
  locate_parts();
}

void Multibody::save(std::vector<double>& state) const {
  const btVector3& at = bullet_.getBasePos();
  const btQuaternion& turn = bullet_.getWorldToBaseRot();
  state.insert(state.end(),
               {held_ ? 1.0 : 0.0, at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w()});
  for (const double speed : speeds()) state.push_back(speed);
  for (int link = 0; link < bullet_.getNumLinks(); ++link) state.push_back(angle_rad(link));
}

std::span<const double> Multibody::restore(std::span<const double> state) {
  const auto next = [&] {
    constexpr double greatest = 1e7;
    if (state.empty() || !(std::abs(state.front()) < greatest)) {
      throw std::invalid_argument("the saved state is of other bodies");
    }
    const double value = state.front();
    state = state.subspan(1);
    return value;
  };
  held_ = next() != 0;
  // Braces evaluate from left to right.
  bullet_.setBasePos({next(), next(), next()});
  bullet_.setWorldToBaseRot({next(), next(), next(), next()});
  bullet_.setBaseOmega({next(), next(), next()});
  bullet_.setBaseVel({next(), next(), next()});
  for (int link = 0; link < bullet_.getNumLinks(); ++link) bullet_.setJointVel(link, next());
  for (int link = 0; link < bullet_.getNumLinks(); ++link) set_angle(link, next());
  locate_parts();
  return state;
}

}  // namespace berm
