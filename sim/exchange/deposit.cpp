#include "sim/exchange/deposit.h"

#include "sim/core/random.h"
#include "sim/ground/cells.h"

namespace berm {
namespace {

/// Soil is moved at most this far to find room.
constexpr int furthest_cells = 200;

}  // namespace

bool deposit(Ground& ground, const Vec3& at_m, double radius_m, SoilId soil, Grams mass,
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
  struct Share {
    Cell cell;
    double nearness;
    double room_m;
  };
  thread_local std::vector<Share> shares;  // Only for its storage.
  shares.clear();
  double left = 0;
  const double per_spread_m2 = 1 / square(spread_m);
  for_each_cell(grid, square_around(point_m, spread_m), [&](Cell cell, const Vec2& centre_m) {
    const double nearness = 1 - (centre_m - point_m).squaredNorm() * per_spread_m2;
    if (nearness <= 0 && cell != home) return;
    const double z_m = ground.height(cell);
    if (std::abs(z_m - home_z_m) > cliff_m) return;
    constexpr double least_nearness = 1e-3;
    shares.push_back({cell, std::max(nearness, least_nearness),
                      ceilings.find(cell).value_or(std::numeric_limits<float>::max()) - z_m});
    left += shares.back().nearness;
  });
  const double thickness_m =
      kilograms(mass) / (ground.site().soils[soil].loose_density_kg_m3() * grid.cell_area_m2());
  const auto overfills = [&](const Share& share) {
    return thickness_m * share.nearness > share.room_m * left;
  };
  while (std::erase_if(shares, overfills) > 0) {
    left = 0;
    for (const Share& share : shares) left += share.nearness;
  }
  if (shares.empty()) return false;

  // Rounding the running total keeps every gram.
  const double per_share_g = static_cast<double>(mass) / left;
  for (const Share& share : shares) {
    left -= share.nearness;
    const Grams kept = &share == &shares.back() ? 0 : std::llrint(left * per_share_g);
    ground.add_loose(share.cell, soil, mass - kept);
    mass = kept;
  }
  return true;
}

Cell way_out(const Ground& ground, const Ceilings& ceilings, Cell from, const Vec2& direction,
             double thickness_m) {
  const Grid& grid = ground.grid();
  Cell cell = from;
  for (int cells = 1; cells <= furthest_cells; ++cells) {
    cell = grid.cell_at(grid.centre_m(from) + direction * cells * grid.cell_m);
    const std::optional<float> ceiling_m = ceilings.find_steel(cell);
    if (cell != from && (!ceiling_m || ground.height(cell) + thickness_m < *ceiling_m)) break;
  }
  return cell;
}

Cell open_cell_near(const Ground& ground, const Ceilings& ceilings, const Vec2& point_m,
                    std::uint64_t luck) {
  // A slot between two parts is not open, since soil could not slide out of it.
  constexpr int elbow_cells = 4;
  const Grid& grid = ground.grid();
  const auto is_open = [&](Cell cell) {
    return !ceilings.find_steel(cell) && std::ranges::none_of(sides, [&](Cell side) {
      return ceilings.find_steel(cell + Cell{elbow_cells * side.x, elbow_cells * side.y})
          .has_value();
    });
  };
  const Vec2 step_m = grid.cell_m * heading_vector(2 * pi * random_unit(luck, 0));
  Vec2 at_m = point_m;
  for (int cells = 0; cells < furthest_cells && !is_open(grid.cell_at(at_m)); ++cells)
    at_m += step_m;
  return grid.cell_at(at_m);
}

}  // namespace berm
