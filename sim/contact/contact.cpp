#include "sim/contact/contact.h"

#include <algorithm>

#include "sim/ground/bearing_capacity.h"

namespace berm {
namespace {

constexpr double seated_within_m = 0.01;  ///< A point that is nearer than this has friction.
constexpr std::size_t most_touches = 8;
/// Ground steeper than this is a wall, which the bearing of a level plate does not describe.
constexpr double wall_below_normal_z = 0.7;
constexpr double seating_m = 0.02;  ///< Added to a depth, so that a first touch already bears.

}  // namespace

void touch_ground(const Ground& ground, const Motion& motion, const Underside& underside,
                  std::vector<Touch>& touches) {
  for (const Vec3& local_m : underside.points_m) {
    const Vec3 point_m = motion.pose * local_m;
    const double below_m = ground.height_at(point_m.head<2>()) - point_m.z();
    if (below_m < -seated_within_m - motion.velocity_at(point_m).norm() * step_s) continue;
    const Vec3 normal = ground.normal_at(point_m.head<2>());
    Touch touch{point_m, normal, below_m * normal.z(), underside.most_n};
    if (normal.z() > wall_below_normal_z) {
      const double side_m = std::sqrt(underside.patch_m2);
      const double bearing_pa =
          bearing_under(ground, ground.grid().cell_at(point_m.head<2>()), {side_m, side_m},
                        std::max(0.0, touch.depth_m), seating_m)
              .pressure_pa;
      touch.most_n = std::min(touch.most_n, underside.patch_m2 * bearing_pa);
    }
    touches.push_back(touch);
  }
}

void touch_boundary(const Grid& site, const Motion& motion, const Convex& shape,
                    std::vector<Touch>& touches) {
  constexpr double watched_m = 0.1;
  const Vec2 half_m = site.size_m() / 2;
  const Vec2 centre_m = (motion.pose * shape.bounds_m().center()).head<2>();
  if ((half_m - centre_m.cwiseAbs()).minCoeff() > shape.bounds_m().diagonal().norm()) return;
  for (const Vec3& local_m : shape.corners_m()) {
    const Vec3 point_m = motion.pose * local_m;
    for (const int axis : {0, 1}) {
      const double beyond_m = std::abs(point_m[axis]) - half_m[axis];
      if (beyond_m < -watched_m) continue;
      touches.push_back({point_m, -std::copysign(1.0, point_m[axis]) * Vec3::Unit(axis), beyond_m});
    }
  }
}

void Contact::press(const Between& between, std::vector<Touch>& touches, Bodies& bodies) {
  pressing_.clear();
  rows_.clear();
  if (touches.empty()) return;
  std::ranges::stable_sort(touches, std::ranges::greater{}, &Touch::depth_m);
  touches.resize(std::min(touches.size(), most_touches));
  point_m_ = touches.front().point_m;
  const auto parting_m_s = [&](const std::optional<Link>& link) {
    return link ? bodies.motion(*link).velocity_at(point_m_).dot(touches.front().normal) : 0;
  };
  approach_m_s_ = {-parting_m_s(between.link), parting_m_s(between.against)};

  const auto seated = [](const Touch& touch) { return touch.depth_m > -seated_within_m; };
  const double grip_n =
      between.friction * force_n_ / std::max<double>(1, std::ranges::count_if(touches, seated));
  const Vec3 axle = bodies.motion(between.link).pose.linear().col(1);
  const auto add_row = [&](const Constraint& constraint) {
    return rows_.emplace_back(bodies.constrain(constraint), constraint.direction).first;
  };
  for (const Touch& touch : touches) {
    Constraint constraint{between.link, between.against, touch.point_m, touch.normal,
                          std::min(0.0, touch.depth_m) / step_s};
    constraint.max_n = touch.most_n;
    pressing_.push_back(add_row(constraint));
    if (grip_n <= 0 || !seated(touch)) continue;

    constexpr double least_sine = 0.1;
    const Vec3 rolling = axle.cross(touch.normal);
    const bool rolls = rolling.norm() > least_sine;
    const Vec3 along = rolls ? rolling.normalized() : touch.normal.unitOrthogonal();
    constraint.speed_m_s = 0;
    constraint.min_n = -grip_n;
    constraint.max_n = grip_n;
    constraint.direction = touch.normal.cross(along);
    add_row(constraint);
    constraint.direction = along;
    if (rolls) constraint.belt = between.belt;
    add_row(constraint);
  }
  touches.clear();
}

void Contact::follow(const Bodies& bodies) {
  force_n_ = 0;
  for (const ConstraintId id : pressing_) force_n_ += bodies.force_n(id);
  push_n_.setZero();
  for (const auto& [id, direction] : rows_) push_n_ += bodies.force_n(id) * direction;
}

}  // namespace berm
