#pragma once

#include <vector>

#include "sim/core/segment.h"
#include "vehicles/model/machine.h"

namespace berm {

/// What a clearance reads with nothing near.
inline constexpr double all_clear_m = 20;

/// Visits the corners of the bucket's plates, on the site.
template <class Visit>
void for_each_tool_corner(const Machine& machine, Visit visit) {
  const Pose bucket = machine.tool_motion().pose;
  const ShellShape& shell = machine.model().tool->shape.shell;
  for (const Vec2& on_bucket_m : shell.profile_m) {
    for (const double side : {-0.5, 0.5})
      visit(bucket * in_plane(on_bucket_m, side * shell.width_m));
  }
}

/// The edges of the bucket's plates, on the site.
std::vector<Segment> tool_edges(const Machine& machine);

/// From a point to the bucket or its slung load, seen from above; 0 under them.
double overhead_clearance_m(const Machine& machine, const World& world, const Vec2& point_m);

/// The part of the machine that comes nearest to a point.
struct NearestPart {
  double gap_m = all_clear_m;
  const Solid* solid = nullptr;
};
NearestPart nearest_part(const Machine& machine, const World& world, const Vec3& point_m);

}  // namespace berm
