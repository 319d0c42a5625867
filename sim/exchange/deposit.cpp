#include "sim/exchange/deposit.h"

#include "sim/ground/cells.h"

namespace berm {

void deposit(Ground& ground, const Vec3& at_m, double radius_m, SoilId soil, Grams mass,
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
  thread_local std::vector<std::pair<Cell, double>> shares;  // Only for its storage.
  shares.clear();
  double left = 0;
  const double per_spread_m2 = 1 / square(spread_m);
  for_each_cell(grid, square_around(point_m, spread_m), [&](Cell cell, const Vec2& centre_m) {
    const double nearness = 1 - (centre_m - point_m).squaredNorm() * per_spread_m2;
    if (nearness <= 0) return;
    const double z_m = ground.height(cell);
    const std::optional<float> ceiling_m = ceilings.find(cell);
    if (std::abs(z_m - home_z_m) > cliff_m || (ceiling_m && z_m >= *ceiling_m)) return;
    shares.emplace_back(cell, nearness);
    left += nearness;
  });
  // Rounding the running total keeps every gram.
  const double per_share_g = shares.empty() ? 0 : static_cast<double>(mass) / left;
  for (const auto& [cell, share] : shares) {
    left -= share;
    const Grams kept = std::llrint(left * per_share_g);
    ground.add_loose(cell, soil, mass - kept);
    mass = kept;
  }
  ground.add_loose(home, soil, mass);
}

}  // namespace berm
