#include "sim/contact/narrow_phase.h"

#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>

#include <algorithm>

#include "sim/bodies/bullet.h"
#include "sim/core/units.h"

namespace berm {
namespace {

/// A shape where it is.
struct Placed {
  const Convex* shape;
  Pose pose;

  [[nodiscard]] Vec3 centre_m() const { return pose * shape->bounds_m().center(); }
  /// The face that looks most nearly one way, and how nearly.
  [[nodiscard]] std::pair<const Convex::Face*, double> face_toward(const Vec3& way) const {
    const Vec3 local = pose.linear().transpose() * way;
    std::pair<const Convex::Face*, double> best{nullptr, -1};
    for (const Convex::Face& face : shape->faces()) {
      const double cosine = face.plane.normal().dot(local);
      if (cosine > best.second) best = {&face, cosine};
    }
    return best;
  }
  /// The corner of the hull that lies farthest one way.
  [[nodiscard]] Vec3 support_m(const Vec3& way) const {
    const Vec3 local = pose.linear().transpose() * way;
    return pose * std::ranges::max(shape->corners_m(), {},
                                   [&](const Vec3& corner_m) { return corner_m.dot(local); });
  }
};

Touch reversed(const Touch& touch) {
  return {touch.point_m + touch.depth_m * touch.normal, -touch.normal, touch.depth_m};
}

/// For hulls that only just meet, or have no volume between them, where Bullet finds no normal.
Touch touch_by_faces(const Placed& first, const Placed& second) {
  Touch least{.depth_m = std::numeric_limits<double>::infinity()};
  const auto try_normal = [&](const Vec3& normal) {
    const Vec3 point_m = first.support_m(-normal);
    const double depth_m = normal.dot(second.support_m(normal) - point_m);
    if (depth_m < least.depth_m) least = {point_m, normal, depth_m};
  };
  for (const Convex::Face& face : second.shape->faces()) {
    try_normal(second.pose.linear() * face.plane.normal());
  }
  for (const Convex::Face& face : first.shape->faces()) {
    try_normal(-(first.pose.linear() * face.plane.normal()));
  }
  try_normal(Vec3::UnitZ());
  return least;
}

Touch touch_hulls(const Placed& first, const Placed& second) {
  constexpr double least_gap_m = 1e-6;
  const btConvexShape* a = &first.shape->hull();
  const btConvexShape* b = &second.shape->hull();
  const btTransform at_a = to_bullet(first.pose);
  const btTransform at_b = to_bullet(second.pose);
  const btVector3 guess =
      to_bullet(Vec3(first.pose.linear().transpose() * (first.centre_m() - second.centre_m())));
  btGjkEpaSolver2::sResults found{};
  const bool apart = btGjkEpaSolver2::Distance(a, at_a, b, at_b, guess, found);
  if (!apart && !btGjkEpaSolver2::Penetration(a, at_a, b, at_b, guess, found, false)) {
    return touch_by_faces(first, second);
  }
  const Vec3 span_m = from_bullet(found.witnesses[0] - found.witnesses[1]);
  if (!(span_m.norm() > least_gap_m)) return touch_by_faces(first, second);
  const double sign = apart ? 1 : -1;
  return {from_bullet(found.witnesses[0]), sign * span_m.normalized(), -sign * span_m.norm()};
}

Touch with_radii(const Touch& of_hulls, double first_m, double second_m) {
  return {of_hulls.point_m - first_m * of_hulls.normal, of_hulls.normal,
          of_hulls.depth_m + first_m + second_m};
}

Touch touch_ball(const Vec3& centre_m, double radius_m, const Placed& other) {
  return with_radii(touch_hulls({&Convex::point(), Pose(Eigen::Translation3d(centre_m))}, other),
                    radius_m, other.shape->radius_m());
}

/// Keeps the part of a polygon, or of a line, that lies square over a face (Sutherland-Hodgman).
void clip_to(const Convex::Face& face, std::vector<Vec3>& polygon_m) {
  std::vector<Vec3> kept_m;
  Vec3 from_m = face.corners_m.back();
  for (const Vec3& to_m : face.corners_m) {
    if (polygon_m.empty()) return;
    const Vec3 inward = face.plane.normal().cross(to_m - from_m);
    Vec3 last_m = polygon_m.back();
    for (const Vec3& next_m : polygon_m) {
      const double last = inward.dot(last_m - to_m);
      const double next = inward.dot(next_m - to_m);
      if (last * next < 0) kept_m.emplace_back(last_m + (next_m - last_m) * last / (last - next));
      if (next >= 0) kept_m.push_back(next_m);
      last_m = next_m;
    }
    polygon_m.swap(kept_m);
    kept_m.clear();
    from_m = to_m;
  }
}

/// The corners of what one shape lays on a face of another.
std::vector<Touch> touch_face(const Placed& incident, const Placed& reference,
                              const Convex::Face& face) {
  const Vec3 normal = reference.pose.linear() * face.plane.normal();
  const Convex::Face* facing = incident.face_toward(-normal).first;
  std::vector<Vec3> polygon_m = facing != nullptr ? facing->corners_m : incident.shape->corners_m();
  const Pose across = reference.pose.inverse() * incident.pose;
  for (Vec3& corner_m : polygon_m) corner_m = across * corner_m;
  clip_to(face, polygon_m);
  std::vector<Touch> touches;
  touches.reserve(polygon_m.size());
  for (const Vec3& corner_m : polygon_m) {
    touches.push_back(
        with_radii({reference.pose * corner_m, normal, -face.plane.signedDistance(corner_m)},
                   incident.shape->radius_m(), reference.shape->radius_m()));
  }
  return touches;
}

/// Points that may bear besides the closest, on which alone the shapes would rock.
std::vector<Touch> other_touches(const Placed& first, const Placed& second, const Vec3& normal) {
  const auto [fewer, more] =
      std::minmax({first.shape->corners_m().size(), second.shape->corners_m().size()});
  if (fewer == 1) return {};
  std::vector<Touch> touches;
  if (more > 2) {
    const auto [first_face, first_cosine] = first.face_toward(-normal);
    const auto [second_face, second_cosine] = second.face_toward(normal);
    if (first_cosine > second_cosine) {
      touches = touch_face(second, first, *first_face);
      for (Touch& touch : touches) touch = reversed(touch);
    } else if (second_face != nullptr) {
      touches = touch_face(first, second, *second_face);
    }
  }
  if (fewer > 2) return touches;
  // A capsule may also lie along an edge, or along another capsule.
  for (const Vec3& corner_m : first.shape->corners_m()) {
    touches.push_back(touch_ball(first.pose * corner_m, first.shape->radius_m(), second));
  }
  for (const Vec3& corner_m : second.shape->corners_m()) {
    touches.push_back(
        reversed(touch_ball(second.pose * corner_m, second.shape->radius_m(), first)));
  }
  return touches;
}

double turning_m_s(const Eigen::AlignedBox3d& bounds_m, const Motion& motion) {
  return motion.spin_rad_s.norm() * bounds_m.diagonal().norm() / 2;
}

/// Where a shape will be if its centre keeps its velocity, and it keeps its spin.
Placed advanced(const Convex& shape, const Motion& motion, double time_s) {
  const Vec3 centre_m = motion.pose * shape.bounds_m().center();
  return {&shape,
          Eigen::Translation3d(centre_m + motion.velocity_at(centre_m) * time_s) *
              rotation_3d(motion.spin_rad_s.norm() * time_s, motion.spin_rad_s.normalized()) *
              Eigen::Translation3d(-centre_m) * motion.pose};
}

}  // namespace

Touch closest_touch(const Convex& first, const Pose& first_pose, const Convex& second,
                    const Pose& second_pose) {
  return with_radii(touch_hulls({&first, first_pose}, {&second, second_pose}), first.radius_m(),
                    second.radius_m());
}

double travel_m(const Eigen::AlignedBox3d& bounds_m, const Motion& motion) {
  const double centre_m_s = motion.velocity_at(motion.pose * bounds_m.center()).norm();
  return (centre_m_s + turning_m_s(bounds_m, motion)) * step_s;
}

void touch_shapes(const Convex& first, const Motion& first_motion, const Convex& second,
                  const Motion& second_motion, std::vector<Touch>& touches) {
  constexpr int most_advances = 12;
  constexpr double same_point_m = 0.01;
  constexpr double rounding_m = 1e-3;
  Placed a{&first, first_motion.pose};
  Placed b{&second, second_motion.pose};
  const Vec3 passing_m_s =
      first_motion.velocity_at(a.centre_m()) - second_motion.velocity_at(b.centre_m());
  const double spinning_m_s =
      turning_m_s(first.bounds_m(), first_motion) + turning_m_s(second.bounds_m(), second_motion);

  // Conservative advancement, so that a fast part neither jumps a thin one nor hits one it misses.
  double time_s = 0;
  Touch closest = closest_touch(first, a.pose, second, b.pose);
  for (int advance = 0; advance < most_advances && closest.depth_m < -contact_margin_m; ++advance) {
    const double closing_m_s = spinning_m_s - passing_m_s.dot(closest.normal);
    const double gap_m = -closest.depth_m - contact_margin_m / 2;
    if (gap_m > closing_m_s * (step_s - time_s)) return;
    time_s += gap_m / closing_m_s;
    a = advanced(first, first_motion, time_s);
    b = advanced(second, second_motion, time_s);
    closest = closest_touch(first, a.pose, second, b.pose);
  }

  const auto begin = std::ssize(touches);
  touches.push_back(closest);
  const double within_m = 2 * (contact_margin_m + (passing_m_s.norm() + spinning_m_s) * step_s);
  for (const Touch& touch : other_touches(a, b, closest.normal)) {
    const auto same = [&](const Touch& kept) {
      return (kept.point_m - touch.point_m).norm() < same_point_m;
    };
    // A point that seems deeper than the deepest is beyond the far side of a thin shape.
    if (touch.depth_m < -within_m || touch.depth_m > closest.depth_m + rounding_m) continue;
    if (std::none_of(touches.begin() + begin, touches.end(), same)) touches.push_back(touch);
  }
  for (Touch& touch : std::span(touches).subspan(begin)) {
    touch.depth_m += time_s * touch.normal.dot(first_motion.velocity_at(touch.point_m) -
                                               second_motion.velocity_at(touch.point_m));
  }
}

}  // namespace berm
