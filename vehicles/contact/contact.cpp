#include "vehicles/contact/contact.h"

#include <algorithm>

#include "vehicles/tracks/terramechanics.h"

namespace berm {
namespace {

constexpr double margin_m = 0.01;  ///< Nearer than this, a point is watched.
constexpr std::size_t most_touches = 6;
constexpr double recovery = 0.2;  ///< Share of an overlap that is undone in a step.
constexpr double fastest_recovery_m_s = 0.2;
/// Ground steeper than this is a wall, which Bekker's law of a level plate does not describe.
constexpr double wall_below_normal_z = 0.7;
constexpr double seating_m = 0.02;  ///< Added to a depth, so that a first touch already bears.

/// The face of a solid that a point is farthest outside, and how far.
std::pair<double, Vec3> nearest_face(const Solid& solid, const Vec3& point_m) {
  std::pair<double, Vec3> nearest{-std::numeric_limits<double>::infinity(), Vec3::Zero()};
  for (const auto& face : solid.faces) {
    const double distance_m = face.signedDistance(point_m);
    if (distance_m > nearest.first) nearest = {distance_m, face.normal()};
  }
  return nearest;
}

double bounding_radius_m(const Solid& solid) { return solid.bounds_m.diagonal().norm() / 2; }

/// `side` is 1 to push on the points' owner, and -1 to push on the solid.
void touch_points(const Motion& motion, std::span<const Vec3> points_m, double radius_m,
                  const Motion& solid_motion, const Solid& solid, double side,
                  std::vector<Touch>& touches) {
  const Pose inward = solid_motion.pose.inverse();
  for (const Vec3& local_m : points_m) {
    const Vec3 point_m = motion.pose * local_m;
    const Vec3 closing_m_s = motion.velocity_at(point_m) - solid_motion.velocity_at(point_m);
    const Vec3 now_m = inward * point_m;
    const Vec3 next_m = now_m + inward.linear() * closing_m_s * step_s;
    const double near_m = radius_m + margin_m;
    if (!solid.bounds_m.intersects(Box(now_m.cwiseMin(next_m).array() - near_m,
                                       now_m.cwiseMax(next_m).array() + near_m))) {
      continue;
    }
    const auto [distance_m, normal] = nearest_face(solid, now_m);
    // Halfway is tried too, so that a fast point cannot jump a thin wall.
    if (std::min({distance_m, nearest_face(solid, (now_m + next_m) / 2).first,
                  nearest_face(solid, next_m).first}) > near_m) {
      continue;
    }
    const Vec3 outward = solid_motion.pose.linear() * normal;
    touches.push_back({point_m - radius_m * outward, side * outward, radius_m - distance_m});
  }
}

}  // namespace

void touch_ground(const Ground& ground, const Motion& motion, std::span<const Vec3> points_m,
                  double area_m2, std::vector<Touch>& touches) {
  for (const Vec3& local_m : points_m) {
    const Vec3 point_m = motion.pose * local_m;
    const double below_m = ground.height_at(point_m.head<2>()) - point_m.z();
    if (below_m < -margin_m - motion.velocity_at(point_m).norm() * step_s) continue;
    const Vec3 normal = ground.normal_at(point_m.head<2>());
    Touch touch{point_m, normal, below_m * normal.z()};
    if (normal.z() > wall_below_normal_z) {
      const Soil& soil = ground.surface_soil(ground.grid().cell_at(point_m.head<2>()));
      touch.most_n = area_m2 * bekker_pa(soil.surface, std::sqrt(area_m2),
                                         std::max(0.0, touch.depth_m) + seating_m);
    }
    touches.push_back(touch);
  }
}

bool is_near(const Solid& solid, const Pose& pose, const Vec3& centre_m, double radius_m) {
  constexpr double step_travel_m = 0.3;  // More than any part moves in a step.
  const Vec3 local_m = pose.linear().transpose() * (centre_m - pose.translation());
  return solid.bounds_m.squaredExteriorDistance(local_m) < square(radius_m + step_travel_m);
}

void touch_solids(const Bodies& bodies, const Solid& first, const Solid& second,
                  std::vector<Touch>& touches) {
  const Motion a = bodies.motion(first.link);
  const Motion b = bodies.motion(second.link);
  if (!is_near(first, a.pose, b.pose * second.bounds_m.center(), bounding_radius_m(second)) ||
      !is_near(second, b.pose, a.pose * first.bounds_m.center(), bounding_radius_m(first))) {
    return;
  }
  touch_points(a, first.points_m, 0, b, second, 1, touches);
  touch_points(b, second.points_m, 0, a, first, -1, touches);
}

void touch_balls(const Bodies& bodies, const Solid& solid, Link link, std::span<const Lobe> balls,
                 std::vector<Touch>& touches) {
  const Motion own = bodies.motion(solid.link);
  const Motion other = bodies.motion(link);
  for (const Lobe& ball : balls) {
    touch_points(other, {&ball.from_m, 1}, ball.radius_m, own, solid, -1, touches);
  }
}

void Contact::press(const Between& between, std::vector<Touch>& touches, Bodies& bodies) {
  pressing_.clear();
  if (touches.empty()) return;
  std::ranges::stable_sort(touches, std::ranges::greater{}, &Touch::depth_m);
  touches.resize(std::min(touches.size(), most_touches));
  point_m_ = touches.front().point_m;
  const Motion motion = bodies.motion(between.link);
  approach_m_s_ = -motion.velocity_at(point_m_).dot(touches.front().normal);

  const auto seated = [](const Touch& touch) { return touch.depth_m > -margin_m; };
  const double grip_n =
      between.friction * force_n_ / std::max<double>(1, std::ranges::count_if(touches, seated));
  const Vec3 axle = motion.pose.linear().col(1);
  for (const Touch& touch : touches) {
    // Soil does not push back: spoil that settles round a part would otherwise lift the machine.
    const double parting_m_s = between.against ? fastest_recovery_m_s : 0;
    const double speed_m_s = touch.depth_m > 0
                                 ? std::min(recovery * touch.depth_m / step_s, parting_m_s)
                                 : touch.depth_m / step_s;
    Restraint restraint{between.link, between.against, touch.point_m, touch.normal, speed_m_s};
    restraint.max_n = touch.most_n;
    pressing_.push_back(bodies.restrain(restraint));
    if (grip_n <= 0 || !seated(touch)) continue;

    constexpr double least_sine = 0.1;
    const Vec3 rolling = axle.cross(touch.normal);
    const bool rolls = rolling.norm() > least_sine;
    const Vec3 along = rolls ? rolling.normalized() : touch.normal.unitOrthogonal();
    restraint.speed_m_s = 0;
    restraint.min_n = -grip_n;
    restraint.max_n = grip_n;
    restraint.direction = touch.normal.cross(along);
    bodies.restrain(restraint);
    restraint.direction = along;
    if (rolls) restraint.belt = between.belt;
    bodies.restrain(restraint);
  }
  touches.clear();
}

void Contact::follow(const Bodies& bodies) {
  force_n_ = 0;
  for (const RestraintId id : pressing_) force_n_ += bodies.force_n(id);
}

}  // namespace berm
