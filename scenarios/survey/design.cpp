#include "scenarios/survey/design.h"

#include <algorithm>

#include "sim/core/portable_math.h"
#include "sim/core/units.h"

namespace berm {
namespace {

std::optional<double> surface_height_at(const Survey& survey, const Vec2& point_m) {
  if (!Eigen::AlignedBox2d(survey.south_west_m, survey.north_east_m).contains(point_m)) return {};
  const Relief& relief = survey.relief;
  double z_m = relief.height_at(point_m);
  if (std::isnan(z_m)) {
    // Beside a void the nearest node decides, so that the design keeps its whole area.
    const Vec2 node = (point_m - relief.first_node_m).cwiseQuotient(relief.spacing_m);
    z_m = relief.z_m[std::clamp<long>(std::lround(node.y()), 0, relief.rows - 1) * relief.columns +
                     std::clamp<long>(std::lround(node.x()), 0, relief.columns - 1)];
  }
  return std::isnan(z_m) ? std::nullopt : std::optional(z_m);
}

/// A bucket cannot cut an upright end, so it needs a ramp: this long, and longer with depth.
constexpr double ramp_m = 1;
constexpr double ramp_per_depth = 1.5;

/// A wall that runs through the centres of cells must take them all, whatever the rounding.
constexpr double on_line_m = 1e-9;

double depth_of(const DesignTrench& trench, const Vec2& point_m, const Relief& found) {
  return found.height_at(point_m) - trench.floor_z_m(point_m, found);
}

}  // namespace

double DesignTrench::batter_m(const Vec2& point_m, const Relief& found) const {
  if (wall_deg >= 90) return 0;
  return std::max(0.0, depth_of(*this, point_m, found)) / portable::tan(radians(wall_deg));
}

double DesignTrench::floor_z_m(const Vec2& point_m, const Relief& found) const {
  if (z_m) return *z_m;
  const Vec2 run_m = to_m - from_m;
  const double along = std::clamp((point_m - from_m).dot(run_m) / run_m.squaredNorm(), 0.0, 1.0);
  return found.height_at(point_m) - std::lerp(depth_m, end_depth_m.value_or(depth_m), along);
}

Vec2 DesignTrench::beyond_m(const Vec2& point_m) const {
  const Vec2 along = (to_m - from_m).normalized();
  const Vec2 offset_m = point_m - (from_m + to_m) / 2;
  return {std::abs(offset_m.dot(along)) - (to_m - from_m).norm() / 2,
          std::abs(offset_m.dot(along.unitOrthogonal())) - width_m / 2};
}

std::optional<double> Design::height_at(const Vec2& point_m, const Relief& found) const {
  std::optional<double> z_m = surface ? surface_height_at(*surface, point_m) : std::nullopt;
  if (z_m) *z_m += surface_raise_m;
  for (const DesignTrench& trench : trenches) {
    const double out_m = trench.beyond_m(point_m).maxCoeff();
    const double wall_m = trench.batter_m(point_m, found);
    if (out_m > wall_m + on_line_m) continue;
    double floor_m = trench.floor_z_m(point_m, found);
    if (out_m > on_line_m) floor_m = std::lerp(floor_m, found.height_at(point_m), out_m / wall_m);
    z_m = std::min(z_m.value_or(floor_m), floor_m);
  }
  return z_m;
}

bool Design::is_graded(const Vec2& point_m, const Relief& found) const {
  bool at_a_wall = false;
  for (const DesignTrench& trench : trenches) {
    const double out_m = trench.beyond_m(point_m).maxCoeff();
    const double margin_m = std::min(line_tolerance_m, trench.width_m / 4);
    const double narrowest_m = std::min(trench.width_m, (trench.to_m - trench.from_m).norm());
    const double inset_m = std::min(margin_m, (narrowest_m - cell_m) / 2 - on_line_m);
    const double wall_m = trench.batter_m(point_m, found);
    if (out_m <= (wall_m > 0 ? wall_m : -inset_m)) return true;
    at_a_wall = at_a_wall || out_m <= margin_m;
  }
  return !at_a_wall;
}

bool Design::allows_cut(const Vec2& point_m, const Relief& found) const {
  for (const DesignTrench& trench : trenches) {
    const Vec2 out_m = trench.beyond_m(point_m);
    const double wall_m = trench.batter_m(point_m, found) + line_tolerance_m;
    if (out_m.y() > wall_m) continue;
    const double end_m = ramp_m + ramp_per_depth * depth_of(trench, point_m, found);
    if (out_m.x() <= std::max(wall_m, end_m)) return true;
  }
  return surface && surface_height_at(*surface, point_m);
}

}  // namespace berm
