#include "sim/exchange/deposit.h"

#include "sim/ground/interpolation.h"

namespace berm {

void deposit(Ground& ground, const Vec3& at_m, double radius_m, Mix soil,
             const Ceilings& ceilings) {
  const Grid& grid = ground.grid();
  const Vec2 point_m = at_m.head<2>();
  const double spread_m = 2 * radius_m + grid.cell_m / 2;
  const double cliff_m = spread_m + 2 * grid.cell_m;
  Cell home = grid.cell_at(point_m);
  if (ground.height(home) > at_m.z() + cliff_m) {  // It has been driven into a wall.
    const Cell wall = home;
    for (const Cell side : sides) {
      const Cell beside = grid.clamped(wall + side);
      if (ground.height(beside) < ground.height(home)) home = beside;
    }
  }

  const double home_z_m = ground.height(home);
  const auto for_each_share = [&](auto visit) {
    for_each_cell(grid, square_around(point_m, spread_m), [&](Cell cell, const Vec2& centre_m) {
      const double nearness = 1 - (centre_m - point_m).squaredNorm() / square(spread_m);
      if (nearness <= 0) return;
      const double z_m = ground.height(cell);
      const std::optional<float> ceiling_m = ceilings.find(cell);
      if (std::abs(z_m - home_z_m) > cliff_m || (ceiling_m && z_m >= *ceiling_m)) return;
      visit(cell, nearness);
    });
  };
  double left = 0;
  for_each_share([&](Cell, double share) { left += share; });
  for_each_share([&](Cell cell, double share) {
    ground.add_loose(cell, soil.split_off(share / std::max(share, left)));
    left -= share;
  });
  ground.add_loose(home, soil);
}

}  // namespace berm
