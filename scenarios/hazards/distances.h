#pragma once

#include <vector>

#include "vehicles/excavator/excavator.h"

namespace berm {

/// What a clearance reads with nothing near.
inline constexpr double all_clear_m = 20;

struct Segment {
  Vec3 from_m;
  Vec3 to_m;

  /// Seen from above, at a height of 0.
  [[nodiscard]] Segment in_plan() const {
    return {at_height(from_m.head<2>(), 0), at_height(to_m.head<2>(), 0)};
  }
  [[nodiscard]] Vec3 nearest_m(const Vec3& point_m) const;
  [[nodiscard]] double distance_m(const Vec3& point_m) const {
    return (nearest_m(point_m) - point_m).norm();
  }
  /// The point of this one that is nearest to another.
  [[nodiscard]] Vec3 nearest_m(const Segment& other) const;
};

/// Visits the corners of the bucket's plates, on the site.
template <class Visit>
void for_each_bucket_corner(const Excavator& machine, Visit visit) {
  const Pose bucket = machine.part(Function::bucket).pose;
  const ShellShape& shell = machine.spec().shape.bucket.shell;
  for (const Vec2& on_bucket_m : shell.profile_m) {
    for (const double side : {-0.5, 0.5})
      visit(bucket * in_plane(on_bucket_m, side * shell.width_m));
  }
}

/// The edges of the bucket's plates, on the site.
std::vector<Segment> bucket_edges(const Excavator& machine);

/// From a point to the bucket or its slung load, seen from above; 0 under them.
double overhead_clearance_m(const Excavator& machine, const World& world, const Vec2& point_m);

/// The part of the machine that comes nearest to a point.
struct NearestPart {
  double gap_m = all_clear_m;
  const Solid* solid = nullptr;
};
NearestPart nearest_part(const Excavator& machine, const Bodies& bodies, const Vec3& point_m);

}  // namespace berm
