#include "sim/exchange/caving.h"

#include <utility>

#include "sim/core/random.h"
#include "sim/ground/cells.h"

namespace berm {
namespace {

constexpr std::size_t fresh_tests_per_step = 8;
/// A backlog of fresh toes is worked off in about this many steps.
constexpr std::size_t backlog_steps = 16;
constexpr std::size_t standing_tests_per_step = 4;
/// A tool props a face if it is within this height of the toe.
constexpr double propping_m = 0.5;
/// A lower face is not watched for loads.
constexpr double lowest_face_m = 0.4;
/// A slip takes a scallop out of the face, as wide as it is high, up to this much either side.
constexpr double widest_scallop_m = 1.5;
/// A fall of more than this is a cave-in; there is at most one in a step.
constexpr double cave_in_m3 = 0.1;
/// Falls closer together than this are one event.
constexpr double one_cave_in_s = 3;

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

void Caving::step(Ground& ground, std::span<const Surcharge> loads, const Ceilings& ceilings,
                  GrainMill& mill, Step now, EventLog& events) {
  ground.take_undercut(undercut_);
  for (const Cell cell : undercut_) {
    if (is_toe(ground, cell)) fresh_.add(cell);
  }

  const auto test = [&](Pool& pool, std::size_t tests) {
    for (tests = std::min(tests, pool.size()); tests > 0 && mill.fullness() < 1; --tests) {
      const Cell toe = pool.draw(random_bits(seed_, draws_++));
      if (!is_toe(ground, toe)) continue;
      if (const std::optional<float> prop_m = ceilings.find(toe);
          prop_m && *prop_m < ground.height(toe) + propping_m) {
        pool.add(toe);
        continue;
      }
      const std::optional<Slip> slip = worst_slip(ground, toe, loads);
      if (!slip) continue;
      if (slip->excess_n_m <= 0) {
        if (slip->height_m() >= lowest_face_m) standing_.add(toe);
        continue;
      }
      fresh_.add(toe);
      if (bring_down(ground, *slip, mill) < cave_in_m3) continue;
      if (!last_fall_ || seconds(now - *last_fall_) > one_cave_in_s) {
        events.push_back({now, "cave-in", "", slip->toe_m});
      }
      last_fall_ = now;
      return;
    }
  };
  test(fresh_, fresh_tests_per_step + fresh_.size() / backlog_steps);
  test(standing_, standing_tests_per_step);
}

double Caving::bring_down(Ground& ground, const Slip& slip, GrainMill& mill) {
  const double cell_m = ground.grid().cell_m;
  const double half_width_m = std::clamp(slip.height_m() / 2, cell_m, widest_scallop_m);
  const double coarseness = mill.coarseness_for(slip.area_m2 * half_width_m);
  const Vec2 toe_m = slip.toe_m.head<2>();
  const Imprint imprint{Mark::slip, bearing_rad(slip.uphill)};
  double volume_m3 = 0;
  for_each_cell(
      ground.grid(),
      square_around(toe_m, half_width_m)
          .extend(square_around(toe_m + slip.run_m * slip.uphill, half_width_m)),
      [&](Cell cell, const Vec2& centre_m) {
        const double back_m = slip.uphill.dot(centre_m - toe_m);
        const double aside_m = (centre_m - toe_m - back_m * slip.uphill).norm();
        if (back_m <= 0 || back_m > slip.run_m + cell_m || aside_m > half_width_m) return;
        // The scallop has a flat middle, so that the column that was tested goes whole.
        const double flank = std::max(0.0, aside_m - cell_m * 0.75) / half_width_m;
        const double z_m = slip.toe_m.z() + slip.slope * back_m + slip.height_m() * square(flank);
        volume_m3 += std::max(0.0, ground.height(cell) - z_m) * ground.grid().cell_area_m2();
        failed_ += mill.loosen(ground, cell, z_m, imprint, {}, coarseness);
      });
  return volume_m3;
}

}  // namespace berm
