#include "sim/tools/breakout.h"

#include "sim/core/portable_math.h"
#include "sim/tools/earthmoving_equation.h"

namespace berm {
namespace {

constexpr double steepest_surface_rad = radians(60);
constexpr double flattest_plane_rad = radians(10);
/// A cut deeper than this may be under a face, which is taken to stand at this angle.
constexpr double face_depth_m = 0.6;
constexpr double face_rad = radians(80);

/// How much soil stands beside the wedge. Sand there runs into the cut, so this looks ahead to
/// where the cut is shallow.
double crescents(const FormerGround& former, const EdgeLine& edge, const Breakout& breakout,
                 double ahead_m, double cell_m) {
  double share = 0;
  for (const double side : {-1.0, 1.0}) {
    const Vec3 beside_m = edge.point_m(side * (edge.half_width_m + 2 * cell_m));
    const double stands_m = former.height_at(beside_m.head<2>() + ahead_m * edge.ahead) -
                            ahead_m * portable::tan(breakout.slope_rad) - beside_m.z();
    share += std::clamp(stands_m / breakout.depth_m, 0.0, 1.0) / 2;
  }
  return share;
}

}  // namespace

Breakout find_breakout(const FormerGround& former, const Site& site, const EdgeLine& edge,
                       double across_m, const Vec3& velocity_m_s, double surcharge_pa,
                       std::optional<double> last_run_m) {
  const Vec3 at_m = edge.point_m(across_m);
  const auto rise_at = [&](double ahead_m) {
    return former.height_at(at_m.head<2>() + ahead_m * edge.ahead) - at_m.z();
  };
  Breakout top{.depth_m = rise_at(0)};
  if (top.depth_m <= 0 || !edge.can_cut()) return {};
  const double cell_m = site.grid.cell_m;
  const double look_m = std::max(1.5 * top.depth_m, 2 * cell_m);
  top.slope_rad = std::clamp(portable::atan2(rise_at(look_m) - top.depth_m, look_m),
                             -steepest_surface_rad, steepest_surface_rad);

  const Strength soil = former.strength_above(at_m);
  top.crescents = crescents(former, edge, top, last_run_m.value_or(top.depth_m), cell_m);
  const auto solve = [&](Breakout& breakout, double square_depth_m, double on_top_pa) {
    const Vec3 surface = edge.rising(breakout.slope_rad);
    const Wedge wedge = weakest_wedge({.width_m = 2 * edge.half_width_m,
                                       .depth_m = square_depth_m,
                                       .rake_rad = edge.rake_rad() + breakout.slope_rad,
                                       .slope_rad = breakout.slope_rad,
                                       .surcharge_pa = on_top_pa,
                                       .speed_m_s = velocity_m_s.dot(surface),
                                       .crescents = top.crescents},
                                      soil, site.gravity_m_s2);
    breakout.along_n = wedge.along_n;
    breakout.down_n = wedge.down_n;
    // Ground has no overhangs, so a plane that leans back takes what stands over the edge.
    breakout.plane_rad =
        std::clamp(breakout.slope_rad + wedge.failure_rad, flattest_plane_rad, pi / 2);
    breakout.run_m = square_depth_m * portable::cos(breakout.plane_rad) /
                     portable::sin(breakout.plane_rad - breakout.slope_rad);
    return portable::hypot(wedge.along_n, wedge.down_n);
  };
  const double top_n = solve(top, top.depth_m * portable::cos(top.slope_rad), surcharge_pa);
  if (top.depth_m < face_depth_m) return top;

  for (int cells = 1; cells * cell_m < top.depth_m; ++cells) {
    if (rise_at(-cells * cell_m) > top.depth_m / 4) continue;
    Breakout face{.depth_m = top.depth_m, .slope_rad = face_rad};
    const double face_n = solve(face, cells * cell_m, 0);
    if (face_n >= top_n) break;
    // What stands over the edge falls as the edge advances, so only advancing is resisted.
    return {.depth_m = top.depth_m, .plane_rad = pi / 2, .along_n = face_n};
  }
  return top;
}

double arc_shear_n(const FormerGround& former, const Site& site, const EdgeLine& edge,
                   const Vec3& pin_m) {
  constexpr int most_sectors = 24;
  constexpr double sector_rad = pi / most_sectors;
  const Vec2 to_edge_m(-edge.ahead_m(pin_m.head<2>()), edge.middle_m.z() - pin_m.z());
  const double radius_m = to_edge_m.norm();
  const double width_m = 2 * edge.half_width_m;
  const Strength soil = former.strength_above(edge.middle_m);
  const double weight_n_m3 = soil.density_kg_m3 * site.gravity_m_s2;
  const double friction = portable::tan(soil.friction_rad);
  const double sine = portable::sin(soil.friction_rad);
  // The bucket's opening relieves the soil, so it presses sideways with only its active share.
  const double sideways = (1 - sine) / (1 + sine);

  const Eigen::Matrix2d turn = rotation_2d(sector_rad);
  Vec2 spoke = rotation_2d(sector_rad / 2) * to_edge_m / radius_m;
  double moment_n_m = 0;
  for (int sector = 0; sector < most_sectors; ++sector, spoke = turn * spoke) {
    const Vec3 at_m = pin_m + radius_m * at_height(spoke.x() * edge.ahead, spoke.y());
    const double depth_m = former.height_at(at_m.head<2>()) - at_m.z();
    if (depth_m <= 0) return moment_n_m / radius_m;
    const double weight_pa = weight_n_m3 * depth_m;
    const double on_arc_pa = weight_pa * (square(spoke.y()) + sideways * square(spoke.x()));
    // The part of the sector that is in the ground, and its first moment about the pin.
    const double inner_m = spoke.y() < 0 ? std::max(0.0, radius_m + depth_m / spoke.y()) : 0;
    const auto moment_from_m3 = [&](double from_m) {
      return std::max(0.0, radius_m * square(radius_m) - from_m * square(from_m)) / 3 * sector_rad;
    };
    moment_n_m +=
        (soil.cohesion_pa + on_arc_pa * friction) * width_m * square(radius_m) * sector_rad +
        (2 * soil.cohesion_pa + sideways * weight_pa * friction) * moment_from_m3(inner_m);
    // What lies behind the edge in plan is the bucket's load already.
    if (spoke.x() <= 0) continue;
    moment_n_m += weight_n_m3 * width_m * spoke.x() *
                  moment_from_m3(std::max(inner_m, to_edge_m.x() / spoke.x()));
  }
  return std::numeric_limits<double>::infinity();
}

}  // namespace berm
