#include "sim/tools/reaction.h"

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
  passive_restraint_.reset();
  if (passive_n_.isZero(1)) return;
  passive_restraint_ = bodies.restrain({.link = link_,
                                        .point_m = origin_m + passive_arm_m_,
                                        .direction = passive_n_.normalized(),
                                        .max_n = passive_n_.norm()});
}

void Reaction::add(const WallContact& wall, const Vec3& arm_m, bool passive) {
  const Vec3 force_n = -wall.force_n.cast<double>();
  if (passive) {
    sums_.passive_n += force_n;
    sums_.passive_size_n += force_n.norm();
    sums_.passive_moment_n_m += force_n.norm() * arm_m;
  } else {
    sums_.active.add(force_n, arm_m);
  }
}

void Reaction::finish(const Bodies& bodies, const Load& load, double gravity_m_s2) {
  Vec3 felt_n = sums_.active.force_n;
  if (passive_restraint_) felt_n += bodies.force_n(*passive_restraint_) * passive_n_.normalized();
  smooth(total_n_, felt_n);

  // The body has already felt the weight and inertia of the load that it carried.
  const Motion after = bodies.motion(link_);
  const Vec3 centre_m = after.pose * load_.centre_m();
  const Vec3 acceleration_m_s2 =
      (after.velocity_at(centre_m) - before_.velocity_at(before_.pose * load_.centre_m())) / step_s;
  sums_.active.add(kilograms(load_.mass) * (acceleration_m_s2 + gravity_m_s2 * Vec3::UnitZ()),
                   centre_m - after.pose.translation());
  smooth(rest_.force_n, sums_.active.force_n);
  smooth(rest_.torque_n_m, sums_.active.torque_n_m);

  smooth(passive_n_, sums_.passive_n);
  if (sums_.passive_size_n > 0) passive_arm_m_ = sums_.passive_moment_n_m / sums_.passive_size_n;
  load_ = load;
  sums_ = {};
}

}  // namespace berm
