#include "training/hazards/distances.h"

#include <algorithm>

#include "vehicles/model/slung_load.h"

namespace berm {

std::vector<Segment> tool_edges(const Machine& machine) {
  const Pose pose = machine.tool_motion().pose;
  const ShellShape& shell = machine.model().tool->shape.shell;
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

double overhead_clearance_m(const Machine& machine, const World& world, const Vec2& point_m) {
  // From above, the bucket is a rectangle that lies along the arm.
  const Pose bucket = machine.tool_motion().pose;
  const Vec2 aside = bucket.linear().col(1).head<2>().normalized();
  const auto in_plan_m = [&](const Vec2& at_m) {
    return Vec2(aside.unitOrthogonal().dot(at_m), aside.dot(at_m));
  };
  Eigen::AlignedBox2d outline_m;
  for_each_tool_corner(
      machine, [&](const Vec3& corner_m) { outline_m.extend(in_plan_m(corner_m.head<2>())); });
  double gap_m = outline_m.exteriorDistance(in_plan_m(point_m));
  if (const Object* slung = slung_load(machine, world)) {
    const Object& load = *slung;
    for (const Lobe& lobe : load.shape().lobes) {
      const Segment axis{load.pose() * lobe.from_m, load.pose() * lobe.to_m};
      gap_m = std::min(gap_m, axis.in_plan().distance_m(at_height(point_m, 0)) - lobe.radius_m);
    }
  }
  return std::max(0.0, gap_m);
}

NearestPart nearest_part(const Machine& machine, const World& world, const Vec3& point_m) {
  const std::optional<Clearance> found = world.colliders().clearance(
      Convex::point(), Pose(Eigen::Translation3d(point_m)), all_clear_m,
      [&](ColliderId other) { return other == machine.model().collider; });
  return found ? NearestPart{found->gap_m, &world.colliders()[found->other]} : NearestPart{};
}

}  // namespace berm
