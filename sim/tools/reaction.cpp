#include "sim/tools/reaction.h"

#include "sim/core/units.h"

namespace berm {
namespace {

/// Smoothed values take a quarter of the new each step, and are dropped once they are negligible.
void smooth(Vec3& value, const Vec3& latest) {
  value += (latest - value) / 4;
  if (value.isZero(1e-3)) value.setZero();
}

}  // namespace

void Reaction::apply(Bodies& bodies) {
  before_ = bodies.motion(link_);
  const Vec3 origin_m = before_.pose.translation();
  if (load_.mass > 0) bodies.carry(link_, kilograms(load_.mass), before_.pose * load_.centre_m());
  bodies.push(link_, rest_.force_n, origin_m, rest_.torque_n_m);
  passive_constraint_.reset();
  if (passive_n_.isZero(1)) return;
  passive_constraint_ = bodies.constrain({.link = link_,
                                          .point_m = origin_m + passive_arm_m_,
                                          .direction = passive_n_.normalized(),
                                          .max_n = passive_n_.norm()});
}

void Reaction::follow(const Bodies& bodies, double gravity_m_s2) {
  const Motion& after = bodies.motion(link_);
  carried_arm_m_ = after.pose.linear() * load_.centre_m();
  const Vec3 gained_m_s = after.velocity_at(after.pose * load_.centre_m()) -
                          before_.velocity_at(before_.pose * load_.centre_m());
  const Vec3 felt_m_s2 = -gravity_m_s2 * Vec3::UnitZ() - gained_m_s / step_s;
  felt_gravity_m_s2_ = after.pose.linear().transpose() * felt_m_s2;
  carried_n_ = kilograms(load_.mass) * felt_m_s2;
  resisted_n_ =
      passive_n_.normalized() * (passive_constraint_ ? bodies.force_n(*passive_constraint_) : 0);
}

void Reaction::add(const Vec3& force_n, const Vec3& arm_m, bool passive) {
  if (passive) {
    sums_.passive_n += force_n;
    sums_.passive_size_n += force_n.norm();
    sums_.passive_moment_n_m += force_n.norm() * arm_m;
  } else {
    sums_.active.add(force_n, arm_m);
  }
}

void Reaction::finish(const Load& load, const Eigen::Matrix3d& unfelt) {
  sums_.active.add(unfelt * carried_n_, carried_arm_m_);
  smooth(total_n_, sums_.active.force_n + resisted_n_);
  sums_.active.add(-carried_n_, carried_arm_m_);
  smooth(rest_.force_n, sums_.active.force_n);
  smooth(rest_.torque_n_m, sums_.active.torque_n_m);
  smooth(passive_n_, sums_.passive_n);
  if (sums_.passive_size_n > 0) passive_arm_m_ = sums_.passive_moment_n_m / sums_.passive_size_n;
  load_ = load;
  sums_ = {};
}

}  // namespace berm
