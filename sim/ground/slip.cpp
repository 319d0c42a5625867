#include "sim/ground/slip.h"

#include <utility>

#include "sim/core/portable_math.h"
#include "sim/ground/cells.h"
#include "sim/ground/strength.h"

namespace berm {
namespace {

/// Trial planes, as shares of the way from the friction angle to upright.
constexpr std::array<double, 6> trial_shares{0.03, 0.12, 0.24, 0.37, 0.5, 0.68};
/// A plane overrates a bank, which really fails on a curve and cracks at the top. For an upright
/// cut, the plane gives 4 c / gamma and Taylor's circle 3.83.
constexpr double cohesion_share = 3.83 / 4;
constexpr double thinnest_slip_m = 0.015;
constexpr double longest_slip_m = 40;
/// A load bears on this length of face either side of it, and on half its height more.
constexpr double load_spread_m = 0.5;

const Soil& bank_soil(const Ground& ground, Cell cell, double z_m) {
  return ground.site().soils[ground.strata().soil_at(ground.surveyed_z(cell) - z_m)];
}

/// The mass of a column above a height, for each square metre.
double overburden_kg_m2(const Ground& ground, Cell cell, double z_m) {
  const double cover_m = ground.loose_m(cell);
  const double above_m = ground.height(cell) - z_m;
  double mass_kg =
      cover_m > 0 ? kilograms(ground.loose(cell).total()) * std::min(1.0, above_m / cover_m) : 0;
  if (above_m > cover_m) {
    const double surveyed_m = ground.surveyed_z(cell);
    mass_kg += kilograms(ground.strata().mass_above(surveyed_m - z_m) -
                         ground.strata().mass_above(surveyed_m - ground.bank_z(cell)));
  }
  return mass_kg / ground.grid().cell_area_m2();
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

double line_load_n_m(const Slip& slip, std::span<const Surcharge> loads) {
  double load_n_m = 0;
  for (const Surcharge& load : loads) {
    const Vec3 from_toe_m = load.at_m - slip.toe_m;
    const double back_m = slip.uphill.dot(from_toe_m.head<2>());
    if (back_m < 0 || back_m > slip.run_m || from_toe_m.z() <= 0) continue;
    const double spread_m = load_spread_m + from_toe_m.z() / 2;
    const double along_m = (from_toe_m.head<2>() - back_m * slip.uphill).norm();
    load_n_m += load.force_n * std::max(0.0, 1 - along_m / spread_m) / spread_m;
  }
  return load_n_m;
}

/// Sums the wedge over a plane, a column at a time from `first_m` behind the toe.
std::optional<Slip> try_plane(const Ground& ground, Slip slip, double first_m,
                              std::span<const Surcharge> loads) {
  const Grid& grid = ground.grid();
  const double cosine = 1 / portable::hypot(1, slip.slope);
  double thickest_bank_m = 0;
  double pull = 0;  // Net push down the plane for each newton of weight, in the last column.
  const Soil* pull_soil = nullptr;
  bool pull_loose = false;
  for (int column = 0; column * grid.cell_m < longest_slip_m; ++column) {
    const double back_m = first_m + column * grid.cell_m;
    const Vec2 at_m = slip.toe_m.head<2>() + back_m * slip.uphill;
    const Cell cell = grid.cell_at(at_m);
    const double z_m = slip.toe_m.z() + slip.slope * back_m;
    if (z_m >= ground.height(cell)) break;
    const bool loose = z_m >= ground.bank_z(cell);
    const Soil& soil = loose ? ground.surface_soil(cell) : bank_soil(ground, cell, z_m);
    const Strength strength = loose ? Strength::of_loose(soil) : Strength::of_bank(soil);
    if (std::exchange(pull_soil, &soil) != &soil || pull_loose != loose) {
      pull = cosine * (slip.slope - portable::tan(strength.friction_rad));
      pull_loose = loose;
    }
    slip.excess_n_m +=
        grid.cell_m * (overburden_kg_m2(ground, cell, z_m) * ground.site().gravity_m_s2 * pull -
                       cohesion_share * strength.cohesion_pa / cosine);
    slip.area_m2 += (ground.height(cell) - z_m) * grid.cell_m;
    slip.run_m = back_m + grid.cell_m / 2;
    thickest_bank_m = std::max(thickest_bank_m, ground.bank_z(cell) - z_m);
  }
  if (thickest_bank_m < thinnest_slip_m) return std::nullopt;
  slip.excess_n_m += line_load_n_m(slip, loads) * pull;
  return slip;
}

}  // namespace

bool is_toe(const Ground& ground, Cell cell) {
  const double z_m = ground.height(cell);
  Vec2 rise_m = Vec2::Zero();
  for (const Cell side : sides) {
    double& along_axis_m = side.x != 0 ? rise_m.x() : rise_m.y();
    along_axis_m = std::max(along_axis_m, ground.bank_z(ground.grid().clamped(cell + side)) - z_m);
  }
  if (rise_m.isZero(thinnest_slip_m)) return false;
  const double friction_rad =
      radians(bank_soil(ground, cell, z_m + rise_m.maxCoeff() / 2).friction_deg);
  return rise_m.norm() > portable::tan(friction_rad) * ground.grid().cell_m;
}

std::optional<Slip> worst_slip(const Ground& ground, Cell toe, std::span<const Surcharge> loads) {
  const Grid& grid = ground.grid();
  const Vec2 uphill = uphill_from(ground, toe);
  const double z_m = ground.height(toe);
  const auto rise_m = [&](int cells) {
    return ground.height(grid.cell_at(grid.centre_m(toe) + uphill * cells * grid.cell_m)) - z_m;
  };
  if (rise_m(1) <= 0) return std::nullopt;
  // An even slope starts at the cell's centre, and a cliff at its side.
  const double offset_m = grid.cell_m / 2 * std::clamp(2 - rise_m(2) / rise_m(1), 0.0, 1.0);
  const Vec3 toe_m = at_height(grid.centre_m(toe) + uphill * offset_m, z_m);
  const double friction_rad = radians(bank_soil(ground, toe, z_m + rise_m(1) / 2).friction_deg);

  std::optional<Slip> worst;
  for (const double share : trial_shares) {
    const double slope = portable::tan(std::lerp(friction_rad, pi / 2, share));
    const std::optional<Slip> slip = try_plane(
        ground, {.toe_m = toe_m, .uphill = uphill, .slope = slope}, grid.cell_m - offset_m, loads);
    if (slip && (!worst || slip->excess_n_m > worst->excess_n_m)) worst = slip;
  }
  return worst;
}

}  // namespace berm
