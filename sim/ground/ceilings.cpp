#include "sim/ground/ceilings.h"

#include <limits>

#include "sim/core/units.h"

namespace berm {
namespace {

/// A cell whose centre is clear of a solid may reach this far under it, and no track stand on it.
constexpr double most_underlap_m = 0.1;

/// How far along a line it enters a convex solid, if it does.
std::optional<double> entry_m(std::span<const Ceilings::Plane> faces, const Vec3& from_m,
                              const Vec3& direction, double margin_m) {
  double in_m = std::numeric_limits<double>::lowest();
  double out_m = std::numeric_limits<double>::max();
  for (const Ceilings::Plane& face : faces) {
    const double leaving = face.normal().dot(direction);
    const double outside_m = face.signedDistance(from_m) - margin_m * (1 - square(leaving));
    if (leaving < 0) in_m = std::max(in_m, -outside_m / leaving);
    if (leaving > 0) out_m = std::min(out_m, -outside_m / leaving);
    if (in_m > out_m || (leaving == 0 && outside_m > 0)) return std::nullopt;
  }
  return in_m;
}

}  // namespace

void Ceilings::clear() {
  marked_.clear();
  occupied_.clear();
  solids_.clear();
  area_m_.setEmpty();
}

void Ceilings::add(const Grid& grid, std::span<const Plane> faces,
                   const Eigen::AlignedBox3d& bounds_m, const Pose& pose) {
  grid_ = grid;
  margin_m_ = std::max(0.0, grid.cell_m / std::numbers::sqrt2 - most_underlap_m);
  Eigen::AlignedBox3d placed_m = bounds_m.transformed(pose);
  placed_m = {placed_m.min().array() - margin_m_, placed_m.max().array() + margin_m_};
  solids_.push_back({{placed_m.min().head<2>(), placed_m.max().head<2>()}, pose.inverse(), faces});
  area_m_.extend(solids_.back().area_m);
}

std::optional<float> Ceilings::find(Cell cell) const {
  return occupied_.find(cell) ? std::numeric_limits<float>::lowest() : find_steel(cell);
}

std::optional<float> Ceilings::find_steel(Cell cell) const {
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
                                              solid.to_local.linear().col(2), margin_m_);
    if (z_m && (!lowest_m || *z_m < *lowest_m)) lowest_m = static_cast<float>(*z_m);
  }
  return lowest_m;
}

}  // namespace berm
