#include "vehicles/running_gear/tyre.h"

#include <algorithm>
#include <utility>

#include "sim/core/portable_math.h"
#include "sim/ground/bearing_capacity.h"
#include "sim/ground/cells.h"
#include "vehicles/running_gear/terramechanics.h"

namespace berm {
namespace {

constexpr double inflation_pa = 550e3;
constexpr double rubber_friction = 0.65;  ///< However strong the soil.
constexpr double springs_back_m = 0.015;  ///< Of the sinkage, which leaves no rut.
constexpr double least_rutting_m = 0.001;
/// The ground under a point is read from the cells within this many of it.
constexpr double least_reach_cells = 1.5;

}  // namespace

// The flat that the tyre makes on a hard road, and the arc of its front that is in the soil.
double Tyre::patch_length_m(double load_n, double sinkage_m) const {
  return load_n / (inflation_pa * width_m_) + std::sqrt(sinkage_m * (2 * radius_m_ - sinkage_m));
}

double Tyre::sinkage_m(const Ground& ground, Cell cell, double load_n) const {
  constexpr int halvings = 10;
  const auto is_borne = [&](double trial_m) {
    const double length_m = patch_length_m(load_n, trial_m);
    const double sunk_m = std::min(trial_m, ground.pressed_m(cell));
    return width_m_ * length_m *
               bearing_under(ground, cell, {width_m_, length_m}, trial_m - sunk_m, sunk_m)
                   .pressure_pa >=
           load_n;
  };
  // A crust may bear what the ground under it would not, so the search goes down from the top.
  double short_m = 0;
  double enough_m = std::min(springs_back_m, radius_m_);
  while (enough_m < radius_m_ && !is_borne(enough_m)) {
    short_m = std::exchange(enough_m, std::min(2 * enough_m, radius_m_));
  }
  for (int halving = 0; halving < halvings && short_m > 0; ++halving) {
    const double trial_m = (short_m + enough_m) / 2;
    (is_borne(trial_m) ? enough_m : short_m) = trial_m;
  }
  return enough_m;
}

Tyre::Hold Tyre::bear_on(Ground& ground, const Vec3& tread_m, double heading_rad, double load_n,
                         double most_drop_m) const {
  const Grid& grid = ground.grid();
  const Cell middle = grid.cell_at(tread_m.head<2>());
  const double sunk_m = sinkage_m(ground, middle, load_n);
  const double length_m = patch_length_m(load_n, sunk_m);
  if (sunk_m > springs_back_m) {
    const Vec2 half_m = (Vec2(length_m, width_m_) / 2).cwiseMax(least_reach_cells * grid.cell_m);
    const Eigen::Matrix2d inward = rotation_2d(-heading_rad);
    const auto press = [&](Cell cell, const Vec2& centre_m) {
      const Vec2 local_m = inward * (centre_m - tread_m.head<2>());
      const double top_m = ground.height(cell);
      // What stands over the tyre is a wall beside the wheel.
      if ((local_m.cwiseAbs() - half_m).maxCoeff() > 0 || top_m > tread_m.z() + 2 * radius_m_)
        return;
      const double z_m = std::max(top_m + ground.pressed_m(cell) - (sunk_m - springs_back_m),
                                  tread_m.z() - most_drop_m);
      if (z_m > top_m - least_rutting_m) return;
      ground.press(cell, z_m, {Mark::track, heading_rad, local_m.y() / (2 * half_m.y()) + 0.5});
    };
    for_each_cell(grid, square_around(tread_m.head<2>(), half_m.norm()), press);
  }
  const double strength_n =
      shear_strength_n(ground, soil_gripped(ground, middle), width_m_ * length_m, load_n);
  return {std::min(rubber_friction * load_n, strength_n), sunk_m >= radius_m_};
}

}  // namespace berm
