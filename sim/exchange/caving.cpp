#include "sim/exchange/caving.h"

#include <utility>

#include "sim/core/random.h"
#include "sim/ground/cells.h"
#include "sim/ground/strength.h"
#include "sim/ground/toe.h"

namespace berm {
namespace {

constexpr std::size_t fresh_tests_per_step = 8;
/// A backlog of fresh toes is worked off in about this many steps.
constexpr std::size_t backlog_steps = 16;
/// However long the backlog, a step works out no more slips than this.
constexpr int most_slips_per_step = 48;
constexpr int surveyed_tests_per_step = 4;
/// A tool props a face if it is within this height of the toe.
constexpr double propping_m = 0.5;
/// A slip takes a scallop out of the face, as wide as it is high, up to this much either side.
constexpr double widest_scallop_m = 1.5;
/// A slump is as wide as it is long, up to this much either side.
constexpr double widest_slump_m = 5;
/// A fall of more than this is a cave-in; there is at most one in a step.
constexpr double cave_in_m3 = 0.1;
/// Falls closer together than this are one event.
constexpr double one_cave_in_s = 3;
/// In one slump, the head of a slip drops by this share of its height.
constexpr double slump_drop_share = 0.3;
/// The toe bulges out over a little more ground than the head gives up.
constexpr double bulge_spread = 1.25;

/// Whether a slip in cohesive ground is too flat for broken soil to run down it. Such a mass turns
/// in its bowl instead: the head drops and the toe bulges out.
bool is_slump(const Ground& ground, const Slip& slip) {
  const Vec3 middle_m =
      slip.toe_m + at_height(slip.uphill * slip.run_m / 2, slip.rise_m(slip.run_m / 2));
  const SoilAt soil =
      SoilColumn(ground, ground.grid().cell_at(middle_m.head<2>())).soil_at(middle_m.z());
  return strength_of(ground, soil).cohesion_pa > 0 &&
         slump_drop_share * slip.height_m() > ground.grid().cell_m &&
         slip.height_m() < slip.run_m * ground.bearing_factors(soil.id, true).tangent;
}

}  // namespace

void Caving::Pool::add(Cell cell) {
  if (!std::exchange(members_[cell], true)) cells_.push_back(cell);
}

Cell Caving::Pool::draw(std::uint64_t luck) {
  const Cell cell = std::exchange(cells_[luck % cells_.size()], cells_.back());
  cells_.pop_back();
  members_[cell].reset();
  return cell;
}

struct Caving::Round {
  Ground& ground;
  std::span<const Surcharge> loads;
  const Ceilings& ceilings;
  GrainMill& mill;
  int slips = 0;
  std::optional<Vec3> cave_in_m{};

  [[nodiscard]] bool is_over() const { return cave_in_m || mill.fullness() >= 1; }
  [[nodiscard]] bool is_propped(Cell toe) const {
    const std::optional<float> prop_m = ceilings.find(toe);
    return prop_m && *prop_m < ground.height(toe) + propping_m;
  }
};

void Caving::step(Ground& ground, std::span<const Surcharge> loads, const Ceilings& ceilings,
                  GrainMill& mill, Step now, EventLog& events) {
  ground.take_undercut(undercut_);
  for (const Cell cell : undercut_) {
    if (is_steep(ground, cell)) fresh_.add(cell);
  }
  Round round{ground, loads, ceilings, mill};
  test_fresh(round);
  test_standing(round);
  if (!is_plane(*ground.site().relief)) test_surveyed(round);
  if (!round.cave_in_m) return;
  if (!last_fall_ || seconds(now - *last_fall_) > one_cave_in_s) {
    events.push_back({now, "cave-in", "", *round.cave_in_m});
  }
  last_fall_ = now;
}

void Caving::test_fresh(Round& round) {
  for (std::size_t tests =
           std::min(fresh_.size(), fresh_tests_per_step + fresh_.size() / backlog_steps);
       tests > 0 && round.slips < most_slips_per_step && !round.is_over(); --tests) {
    const Cell cell = fresh_.draw(random_bits(seed_, draws_++));
    if (!is_steep(round.ground, cell)) continue;
    if (round.is_propped(cell)) {
      fresh_.add(cell);
    } else if (is_toe(round.ground, cell)) {
      test(cell, round);
    }
  }
}

void Caving::test_standing(Round& round) {
  const Grid& grid = round.ground.grid();
  for (const Cell toe : standing_.due(round.ground, round.loads)) {
    if (round.is_over() || !grid.contains(toe)) return;
    if (is_toe(round.ground, toe)) {
      if (!round.is_propped(toe)) test(toe, round);
      continue;
    }
    // It has been dug away or buried, and what is left of the face has a new toe near by.
    standing_.forget(grid, toe);
    const double reach_m = face_block_cells(grid) * grid.cell_m;
    for_each_cell(grid, square_around(grid.centre_m(toe), reach_m), [&](Cell cell, const Vec2&) {
      if (is_toe(round.ground, cell)) fresh_.add(cell);
    });
  }
}

void Caving::test_surveyed(Round& round) {
  const Grid& grid = round.ground.grid();
  // The search goes out from the tiles that exist, and wheels may leave no mark.
  for (const Surcharge& load : round.loads) round.ground.prepare(grid.cell_at(load.at_m.head<2>()));
  surveyed_.step(round.ground);
  for (int tests = 0; tests < surveyed_tests_per_step && !round.is_over(); ++tests) {
    const std::optional<Cell> toe = surveyed_.take();
    if (!toe || !grid.contains(*toe)) return;
    if (round.is_propped(*toe)) {
      fresh_.add(*toe);
    } else if (is_toe(round.ground, *toe)) {
      test(*toe, round);
    }
  }
}

void Caving::test(Cell toe, Round& round) {
  ++round.slips;
  const std::optional<Slip> slip = worst_slip(round.ground, toe, round.loads);
  if (slip && (slip->safety_factor >= 1 || !is_disturbed(round.ground, *slip, round.loads))) {
    standing_.keep(round.ground, toe, *slip, round.loads);
    return;
  }
  standing_.forget(round.ground.grid(), toe);
  if (!slip) return;
  fresh_.add(toe);
  if (bring_down(round.ground, *slip, round.mill) >= cave_in_m3) round.cave_in_m = slip->toe_m;
}

double Caving::bring_down(Ground& ground, const Slip& slip, GrainMill& mill) {
  const double cell_m = ground.grid().cell_m;
  const bool slumps = is_slump(ground, slip);
  const double half_width_m =
      std::max(cell_m, slumps ? std::min(slip.run_m / 2, widest_slump_m)
                              : std::min(slip.height_m() / 2, widest_scallop_m));
  const double coarseness = mill.coarseness_for(slip.area_m2 * half_width_m);
  const Vec2 toe_m = slip.toe_m.head<2>();
  const double pivot_m = slip.run_m / 2;
  const Imprint imprint{Mark::slip, bearing_rad(slip.uphill)};
  double volume_m3 = 0;
  const auto loosen = [&](Cell cell, const Vec2& centre_m) {
    const double back_m = slip.uphill.dot(centre_m - toe_m);
    const double aside_m = (centre_m - toe_m - back_m * slip.uphill).norm();
    if (back_m <= 0 || back_m > slip.run_m + cell_m || aside_m > half_width_m) return;
    // The scallop has a flat middle, so that the column that was tested goes whole.
    const double flank = square(std::max(0.0, aside_m - cell_m * 0.75) / half_width_m);
    double z_m = slip.toe_m.z() + slip.rise_m(back_m) + slip.height_m() * flank;
    Shifter to_bulge;
    if (slumps) {
      z_m = std::max(z_m, ground.height(cell) - slump_drop_share * slip.height_m() *
                                                    (back_m / pivot_m - 1) * (1 - flank));
      if (back_m <= pivot_m) return;
      to_bulge = [&](const Vec3& at_m, double) {
        const Vec2 plan_m = at_m.head<2>() - (1 + bulge_spread) * (back_m - pivot_m) * slip.uphill;
        return at_height(plan_m, ground.height_at(plan_m) + at_m.z() - z_m);
      };
    }
    volume_m3 += std::max(0.0, ground.height(cell) - z_m) * ground.grid().cell_area_m2();
    failed_ += mill.loosen(ground, cell, z_m, imprint, to_bulge, coarseness);
  };
  for_each_cell(ground.grid(),
                square_around(toe_m, half_width_m)
                    .extend(square_around(toe_m + slip.run_m * slip.uphill, half_width_m)),
                loosen);
  return volume_m3;
}

}  // namespace berm
