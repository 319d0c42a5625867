#include "sim/tools/pile.h"

#include "sim/core/portable_math.h"

namespace berm {
namespace {

/// Soil that rides on a tool rolls over as well as sliding up it, and more so on a steep one. So it
/// loads the wedge with only this share of its weight, times the cosine of the rake.
constexpr double riding_share = 0.7;
/// A pile reaches at most this far ahead of a tool, in heights of the tool.
constexpr double longest_pile = 3;
/// Ground whose normal is lower than this is a wall, which a pile does not slide over.
constexpr float least_floor_normal = 0.5F;

}  // namespace

double surcharge_on_pa(const GrainSet& grains, const Site& site, const ShellShape& shell,
                       const Pose& pose, const Breakout& wedge, double wedge_m) {
  // The top of the wedge runs from the plate to where the failure plane daylights, and its
  // crescents widen it. The soil that it has to drive on up the tool loads it too.
  const EdgeLine edge(shell, pose);
  const double back_m =
      wedge.depth_m / portable::tan(std::clamp(edge.rake_rad(), radians(20), pi / 2));
  const double run_m = std::max(wedge_m, 2 * site.grain_m);
  const double half_width_m =
      std::max(edge.half_width_m + wedge.crescents * std::sqrt(run_m * (run_m + 2 * back_m)) / 2,
               site.grain_m);
  double tool_m = 0;
  for (const Vec2& point_m : shell.profile_m) {
    tool_m = std::max(tool_m, -edge.ahead_m((pose * in_plane(point_m)).head<2>()));
  }
  const double slope = portable::tan(wedge.slope_rad);
  const double riding = riding_share * std::max(0.0, portable::cos(edge.rake_rad()));
  double mass_kg = 0;
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    const Vec3 at_m = grains.at_m(grain);
    const double ahead_m = edge.ahead_m(at_m.head<2>());
    if (ahead_m <= -std::max(back_m, tool_m) || ahead_m >= run_m) continue;
    const bool rides = ahead_m <= -back_m;
    const double lowest_m =
        rides && shell.side_plates ? 0 : wedge.depth_m + slope * std::max(ahead_m, -back_m);
    if (at_m.z() > edge.middle_m.z() + lowest_m &&
        std::abs(edge.across_m(at_m.head<2>())) < (rides ? edge.half_width_m : half_width_m)) {
      mass_kg += (rides ? riding : 1) * kilograms(grains.tags[grain].mass_g);
    }
  }
  return mass_kg * site.gravity_m_s2 / (2 * half_width_m * (back_m + run_m));
}

double pile_drag_n(const GrainSet& grains, std::span<const WallContact* const> on_ground,
                   const ShellShape& shell, const Pose& pose, double wedge_m) {
  const EdgeLine edge(shell, pose);
  const double pile_m = longest_pile * (shell.profile_m.back() - shell.profile_m.front()).norm();
  double drag_n = 0;
  for (const WallContact* wall : on_ground) {
    const Vec2 at_m = grains.at_m(wall->grain).head<2>();
    const double ahead_m = edge.ahead_m(at_m);
    if (wall->normal.z() > least_floor_normal && ahead_m > wedge_m && ahead_m < wedge_m + pile_m &&
        std::abs(edge.across_m(at_m)) < edge.half_width_m + pile_m / 4) {
      drag_n -= edge.ahead.dot(wall->force_n.head<2>().cast<double>());
    }
  }
  return std::max(0.0, drag_n);
}

}  // namespace berm
