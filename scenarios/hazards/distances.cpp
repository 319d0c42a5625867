#include "scenarios/hazards/distances.h"

#include <algorithm>

namespace berm {

Vec3 Segment::nearest_m(const Vec3& point_m) const {
  const Vec3 run_m = to_m - from_m;
  if (run_m.squaredNorm() == 0) return from_m;
  return from_m + std::clamp((point_m - from_m).dot(run_m) / run_m.squaredNorm(), 0.0, 1.0) * run_m;
}

Vec3 Segment::nearest_m(const Segment& other) const {
  // Where the two lines pass closest, brought onto each segment in turn.
  const Vec3 run_m = to_m - from_m;
  const Vec3 other_run_m = other.to_m - other.from_m;
  const Vec3 square_to_both = run_m.cross(other_run_m);
  const double skew = square_to_both.squaredNorm();
  const double share =
      skew > 0 ? (other.from_m - from_m).cross(other_run_m).dot(square_to_both) / skew : 0;
  return nearest_m(other.nearest_m(Vec3(from_m + std::clamp(share, 0.0, 1.0) * run_m)));
}

std::vector<Segment> bucket_edges(const Excavator& machine) {
  const Pose pose = machine.part(Function::bucket).pose;
  const ShellShape& shell = machine.spec().shape.bucket.shell;
  const auto corner_m = [&](std::size_t point, double side) {
    return pose *
           in_plane(shell.profile_m[point % shell.profile_m.size()], side * shell.width_m / 2);
  };
  std::vector<Segment> edges;
  edges.reserve(3 * shell.profile_m.size());
  for (std::size_t point = 0; point < shell.profile_m.size(); ++point) {
    edges.push_back({corner_m(point, -1), corner_m(point, 1)});
    for (const double side : {-1.0, 1.0})
      edges.push_back({corner_m(point, side), corner_m(point + 1, side)});
  }
  return edges;
}

double overhead_clearance_m(const Excavator& machine, const World& world, const Vec2& point_m) {
  // From above, the bucket is a rectangle that lies along the arm.
  const Pose bucket = machine.part(Function::bucket).pose;
  const Vec2 aside = bucket.linear().col(1).head<2>().normalized();
  const auto in_plan_m = [&](const Vec2& at_m) {
    return Vec2(aside.unitOrthogonal().dot(at_m), aside.dot(at_m));
  };
  Eigen::AlignedBox2d outline_m;
  for_each_bucket_corner(
      machine, [&](const Vec3& corner_m) { outline_m.extend(in_plan_m(corner_m.head<2>())); });
  double gap_m = outline_m.exteriorDistance(in_plan_m(point_m));
  if (const auto& slung = machine.sling().load()) {
    const Object& load = world.objects()[*slung];
    for (const Lobe& lobe : load.shape().lobes) {
      const Segment axis{load.pose() * lobe.from_m, load.pose() * lobe.to_m};
      gap_m = std::min(gap_m, axis.in_plan().distance_m(at_height(point_m, 0)) - lobe.radius_m);
    }
  }
  return std::max(0.0, gap_m);
}

NearestPart nearest_part(const Excavator& machine, const Bodies& bodies, const Vec3& point_m) {
  NearestPart nearest;
  const auto measure = [&](const Solid& solid) {
    const Vec3 local_m = bodies.motion(solid.link).pose.inverse() * point_m;
    // Neither the box nor any one face can overstate the gap.
    double gap_m = solid.bounds_m.exteriorDistance(local_m);
    if (gap_m >= nearest.gap_m) return;
    for (const auto& face : solid.faces) gap_m = std::max(gap_m, face.signedDistance(local_m));
    if (gap_m < nearest.gap_m) nearest = {gap_m, &solid};
  };
  const ExcavatorSolids& solids = machine.solids();
  for (const auto* group : {&solids.chains, &solids.body, &solids.arm})
    std::ranges::for_each(*group, measure);
  measure(solids.bucket);
  return nearest;
}

}  // namespace berm
