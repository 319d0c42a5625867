#include "sim/ground/toe.h"

#include <algorithm>

#include "sim/ground/cells.h"

namespace berm {
namespace {

constexpr double face_block_m = 0.8;
/// A slope that steepens by this much from one cell to the next has a toe there.
constexpr double steepening = 1.15;

/// Along x and along y.
Vec2 bank_rises_m(const Ground& ground, Cell cell) {
  const double z_m = ground.height(cell);
  Vec2 rise_m = Vec2::Zero();
  for (const Cell side : sides) {
    double& along_axis_m = side.x != 0 ? rise_m.x() : rise_m.y();
    along_axis_m = std::max(along_axis_m, ground.bank_z(ground.grid().clamped(cell + side)) - z_m);
  }
  return rise_m;
}

/// The stratum that the bank shows at a height beside a cell.
SoilId stratum_beside(const Ground& ground, Cell cell, double z_m) {
  return ground.strata().soil_at(ground.surveyed_z(cell) - z_m);
}

/// Whether a change of height over one cell is more than the bank over the cell holds by friction.
bool is_past_friction(const Ground& ground, Cell cell, double change_m, double rise_m) {
  if (change_m <= thinnest_slip_m) return false;
  const SoilId soil = stratum_beside(ground, cell, ground.height(cell) + rise_m / 2);
  return change_m > ground.bearing_factors(soil, false).tangent * ground.grid().cell_m;
}

}  // namespace

bool is_steep(const Ground& ground, Cell cell) {
  const double rise_m = bank_rises_m(ground, cell).norm();
  return is_past_friction(ground, cell, rise_m, rise_m);
}

bool is_toe(const Ground& ground, Cell cell) {
  const Vec2 rises_m = bank_rises_m(ground, cell);
  const double rise_m = rises_m.norm();
  if (!is_past_friction(ground, cell, rise_m, rise_m)) return false;
  const double z_m = ground.height(cell);
  Vec2 drops_m = Vec2::Zero();
  for (const Cell side : sides) {
    const int axis = side.x != 0 ? 0 : 1;
    // A slope that runs off the site goes on.
    drops_m[axis] = std::max(drops_m[axis], ground.grid().contains(cell + side)
                                                ? z_m - ground.height(cell + side)
                                                : rises_m[axis]);
  }
  const double drop_m = drops_m.norm();
  return rise_m > steepening * drop_m || !is_past_friction(ground, cell, drop_m, rise_m) ||
         stratum_beside(ground, cell, z_m) != stratum_beside(ground, cell, z_m + rise_m);
}

Vec2 uphill_from(const Ground& ground, Cell cell) {
  Vec2 gradient = Vec2::Zero();
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      const double rise_m =
          ground.height(ground.grid().clamped(cell + Cell{x, y})) - ground.height(cell);
      gradient += Vec2(x, y) * std::max(0.0, rise_m) * (x == 0 || y == 0 ? 2 : 1);
    }
  }
  return gradient.isZero() ? Vec2::UnitX() : Vec2(gradient.normalized());
}

int face_block_cells(const Grid& grid) {
  return std::clamp(static_cast<int>(std::lround(face_block_m / grid.cell_m)), 1, tile_side);
}

}  // namespace berm
