#include "sim/ground/slump.h"

#include <algorithm>

namespace berm {
namespace {

/// A slope starts to slide a little above repose and stops a little below it, so it cannot creep.
constexpr double start_above = 1.02;
constexpr double stop_below = 0.985;
/// A sweep moves soil by one cell, so this sets the speed of a slide, on Earth.
constexpr double slide_m_s = 12;

struct Downhill {
  Cell cell;
  double drop_m = 0;
  double room_m = 0;
};

/// The lower of the two neighbours along an axis that has room under any tool over it.
Downhill downhill(Ground& ground, Cell cell, Cell axis, const Ceilings& ceilings, double tilt_m) {
  Downhill best;
  const double z_m = ground.height(cell);
  for (const int sign : {1, -1}) {
    const Cell next = cell + Cell{sign * axis.x, sign * axis.y};
    if (!ground.grid().contains(next)) continue;
    const double next_z_m = ground.height(next);
    const double drop_m = z_m - next_z_m - sign * tilt_m;
    if (drop_m <= best.drop_m) continue;
    const std::optional<float> ceiling_m = ceilings.find(next);
    const double room_m = ceiling_m ? *ceiling_m - next_z_m : drop_m;
    if (room_m > 0) best = {next, drop_m, room_m};
    if (ceiling_m) ground.unsettle(cell);  // Look again once the tool has gone.
  }
  return best;
}

}  // namespace

Slump::Slump(const Site& site)
    : sweeps_per_step_(slide_m_s * step_s / site.grid.cell_m *
                       std::sqrt(site.gravity_m_s2 / earth_gravity_m_s2)) {
  for (std::size_t soil = 0; soil < site.soils.size(); ++soil) {
    repose_slope_[soil] = std::tan(radians(site.soils[soil].repose_deg));
  }
}

void Slump::step(Ground& ground, const Ceilings& ceilings, const Vec2& tilt) {
  for (int sweep = 0; sweep < sweeps_per_step_; ++sweep) {
    ground.take_unsettled(cells_);
    for (const Cell cell : cells_) slide(ground, cell, ceilings, tilt);
  }
}

double Slump::repose_slope(const Mix& mix) const {
  double sum = 0;
  for (int soil = 0; soil < max_soils; ++soil) {
    sum += repose_slope_[soil] * static_cast<double>(mix.by_soil[soil]);
  }
  return sum / static_cast<double>(mix.total());
}

// The slope is the length of the upwind gradient, which makes heaps round on a square grid.
void Slump::slide(Ground& ground, Cell cell, const Ceilings& ceilings, const Vec2& tilt) const {
  if (ground.loose_m(cell) <= 0) return;
  const double cell_m = ground.grid().cell_m;
  const Downhill x = downhill(ground, cell, {1, 0}, ceilings, tilt.x() * cell_m);
  const Downhill y = downhill(ground, cell, {0, 1}, ceilings, tilt.y() * cell_m);
  const double drop_m = std::sqrt(square(x.drop_m) + square(y.drop_m));
  const double repose_m = repose_slope(ground.loose(cell)) * cell_m;
  if (drop_m <= start_above * repose_m) return;

  const double x_share = x.drop_m / (x.drop_m + y.drop_m);
  const double y_share = 1 - x_share;
  const double easing = (x.drop_m * (1 + x_share) + y.drop_m * (1 + y_share)) / drop_m;
  double thickness_m = (drop_m - stop_below * repose_m) / easing;
  if (x_share > 0) thickness_m = std::min(thickness_m, x.room_m / x_share);
  if (y_share > 0) thickness_m = std::min(thickness_m, y.room_m / y_share);
  Mix sliding = ground.take_loose(cell, thickness_m);
  ground.add_loose(x.cell, sliding.split_off(x_share));
  ground.add_loose(y.cell, sliding);
}

}  // namespace berm
