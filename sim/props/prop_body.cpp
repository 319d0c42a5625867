#include "sim/props/prop_body.h"

#include "sim/contact/narrow_phase.h"

namespace berm {
namespace {

constexpr double quiet_m_s = 0.01;
constexpr int steps_to_sleep = steps_per_second / 2;
constexpr double ground_change_m = 0.01;
constexpr double uprooted_m = 0.15;

}  // namespace

PropBody::PropBody(const PropPiece& piece, std::optional<ColliderId> whole, const Ground& ground,
                   Bodies& bodies, Colliders& colliders)
    : home_(piece.standing_on([&](const Vec2& at_m) { return ground.height_at(at_m); })) {
  PropBuild build = build_of(piece);
  root_ = build.root;
  rooted_ = root_.has_value();
  link_ = bodies.add(build.inertia, home_);
  bodies.hold(link_.body, true);
  for (Solid& solid : build.collider.solids) solid.link = link_;
  build.collider.whole = whole;
  collider_ = colliders.add(std::move(build.collider));
  colliders.set_anchored(collider_, rooted_);
  ground_z_m_ = ground_z_m(ground, colliders, bodies);
}

double PropBody::ground_z_m(const Ground& ground, const Colliders& colliders,
                            const Bodies& bodies) const {
  const Pose& pose = bodies.motion(link_).pose;
  if (rooted_) return ground.height_at(pose.translation().head<2>());
  const std::vector<Vec3>& points_m = colliders[collider_].solids.front().underside.points_m;
  double sum_m = 0;
  for (const Vec3& point_m : points_m) sum_m += ground.height_at((pose * point_m).head<2>());
  return sum_m / static_cast<double>(points_m.size());
}

void PropBody::wake(Bodies& bodies) {
  if (!bodies.is_held(link_.body)) return;
  bodies.hold(link_.body, false);
  moved_ = true;
  quiet_steps_ = 0;
}

void PropBody::watch_ground(const Ground& ground, const Colliders& colliders, Bodies& bodies) {
  const double z_m = ground_z_m(ground, colliders, bodies);
  if (std::abs(z_m - ground_z_m_) < ground_change_m) return;
  if (rooted_ && z_m < home_.translation().z() - root_->undermined_m) rooted_ = false;
  wake(bodies);
}

void PropBody::hold_root(Bodies& bodies) const {
  if (!rooted_) return;
  const Pose& pose = bodies.motion(link_).pose;
  const auto hold = [&](const Vec3& arm_m, const Vec3& direction, double most_n) {
    bodies.constrain({.link = link_,
                      .point_m = pose.translation() + arm_m,
                      .direction = direction,
                      .min_n = -most_n,
                      .max_n = most_n});
  };
  for (int axis = 0; axis < 3; ++axis) hold(Vec3::Zero(), Vec3::Unit(axis), root_->force_n);
  // Each moment is a force a metre from the foot. One acts the way that it leans, and so yields.
  const Vec3 up = pose.linear().col(2);
  const Vec3 axle = Vec3::UnitZ().cross(up);
  const Vec3 aside = axle.isZero() ? Vec3(pose.linear().col(1)) : axle.normalized();
  hold(up, aside.cross(up), root_->moment_n_m);
  hold(up, aside, root_->moment_n_m);
  hold(aside, aside.cross(up), root_->moment_n_m);
}

void PropBody::follow(const Colliders& colliders, const Bodies& bodies) {
  const Motion& motion = bodies.motion(link_);
  rooted_ = rooted_ && motion.pose(2, 2) > portable::cos(root_->breaks_at_rad) &&
            (motion.pose.translation() - home_.translation()).norm() < uprooted_m;
  const bool quiet =
      travel_m(colliders[collider_].solids.front().shape.bounds_m(), motion) < quiet_m_s * step_s;
  quiet_steps_ = quiet ? quiet_steps_ + 1 : 0;
}

void PropBody::sleep_if_quiet(const Ground& ground, const Colliders& colliders, Bodies& bodies) {
  if (quiet_steps_ < steps_to_sleep) return;
  bodies.hold(link_.body, true);
  ground_z_m_ = ground_z_m(ground, colliders, bodies);
}

}  // namespace berm
