#include "sim/ground/ceilings.h"

#include <limits>

namespace berm {
namespace {

/// How far along a line it enters a convex solid, if it does.
std::optional<double> entry_m(std::span<const Ceilings::Plane> faces, const Vec3& from_m,
                              const Vec3& direction) {
  double in_m = std::numeric_limits<double>::lowest();
  double out_m = std::numeric_limits<double>::max();
  for (const Ceilings::Plane& face : faces) {
    const double outside_m = face.signedDistance(from_m);
    const double leaving = face.normal().dot(direction);
    if (leaving < 0) in_m = std::max(in_m, -outside_m / leaving);
    if (leaving > 0) out_m = std::min(out_m, -outside_m / leaving);
    if (in_m > out_m || (leaving == 0 && outside_m > 0)) return std::nullopt;
  }
  return in_m;
}

}  // namespace

void Ceilings::clear() {
  marked_.clear();
  solids_.clear();
  area_m_.setEmpty();
}

void Ceilings::add(const Grid& grid, std::span<const Plane> faces,
                   const Eigen::AlignedBox3d& bounds_m, const Pose& pose) {
  grid_ = grid;
  const Eigen::AlignedBox3d placed_m = bounds_m.transformed(pose);
  solids_.push_back({{placed_m.min().head<2>(), placed_m.max().head<2>()}, pose.inverse(), faces});
  area_m_.extend(solids_.back().area_m);
}

std::optional<float> Ceilings::find(Cell cell) const {
  const std::optional<float> mark_m = marked_.find(cell);
  const std::optional<float> solid_m = underside_m(grid_.centre_m(cell));
  return !mark_m || (solid_m && *solid_m < *mark_m) ? solid_m : mark_m;
}

bool Ceilings::is_over_solid(const Vec3& point_m) const {
  const std::optional<float> solid_m = underside_m(point_m.head<2>());
  return solid_m && *solid_m < point_m.z();
}

std::optional<float> Ceilings::underside_m(const Vec2& point_m) const {
  if (!area_m_.contains(point_m)) return std::nullopt;
  std::optional<float> lowest_m;
  for (const Overhead& solid : solids_) {
    if (!solid.area_m.contains(point_m)) continue;
    const std::optional<double> z_m = entry_m(solid.faces, solid.to_local * at_height(point_m, 0),
                                              solid.to_local.linear().col(2));
    if (z_m && (!lowest_m || *z_m < *lowest_m)) lowest_m = static_cast<float>(*z_m);
  }
  return lowest_m;
}

}  // namespace berm
