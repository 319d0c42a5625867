#include "sim/ground/slump.h"

#include <algorithm>

#include "sim/core/portable_math.h"

namespace berm {
namespace {

/// A slope starts to slide a little above repose and stops a little below it, so it cannot creep.
constexpr double start_above = 1.02;
constexpr double stop_below = 0.985;
/// A sweep moves soil by one cell, so this sets the speed of a slide, on Earth.
constexpr double slide_m_s = 12;
/// A slide of more cells than this runs slower, so that it cannot hold up a step.
constexpr std::size_t most_cells_per_step = 16'000;
constexpr std::size_t fewest_cells_per_step = 3000;
constexpr std::size_t grains_per_cell = 2;  ///< That it gives up for them.
/// Grains that lie against loose ground hold it up, but not if it stands this far above them.
constexpr double highest_propped_m = 1;
/// A cell with less room than this is full. It would otherwise choke the slide along both axes.
constexpr double least_room_m = 0.001;

struct Downhill {
  Cell cell;
  double drop_m = 0;
  double room_m = 0;
};

/// The lower of the two neighbours along an axis that has room under any tool over it.
[[gnu::always_inline]] inline Downhill downhill(Ground& ground, Cell cell, std::size_t axis,
                                                const Eigen::Array4d& drops_m,
                                                const Ceilings& ceilings) {
  Downhill best;
  for (const std::size_t side : {2 * axis, 2 * axis + 1}) {
    const Cell next = cell + sides[side];
    const double drop_m = drops_m[static_cast<int>(side)];
    if (drop_m <= best.drop_m || !ground.grid().contains(next)) continue;
    const std::optional<float> ceiling_m =
        drop_m > highest_propped_m ? ceilings.find_steel(next) : ceilings.find(next);
    const double room_m = ceiling_m ? *ceiling_m - ground.height(next) : drop_m;
    if (room_m > (ceiling_m ? least_room_m : 0)) best = {next, drop_m, room_m};
    if (ceiling_m) ground.unsettle(cell);  // Look again once the tool has gone.
  }
  return best;
}

}  // namespace

Slump::Slump(const Site& site)
    : sweeps_per_step_(slide_m_s * step_s / site.grid.cell_m *
                       std::sqrt(site.gravity_m_s2 / earth_gravity_m_s2)) {
  for (std::size_t soil = 0; soil < site.soils.size(); ++soil) {
    repose_slope_[soil] = portable::tan(radians(site.soils[soil].repose_deg));
  }
}

void Slump::step(Ground& ground, const Ceilings& ceilings, const Vec2& tilt, std::size_t grains) {
  std::size_t left = most_cells_per_step - std::min(grains / grains_per_cell,
                                                    most_cells_per_step - fewest_cells_per_step);
  for (int sweep = 0; sweep < sweeps_per_step_; ++sweep) {
    ground.take_unsettled(cells_, left);
    left -= cells_.size();
    for (const Cell cell : cells_) slide(ground, cell, ceilings, tilt);
  }
}

double Slump::repose_slope(std::span<const std::int32_t> mix_g) const {
  if (mix_g.size() == 1) return repose_slope_[0];
  double sum = 0;
  double total_g = 0;
  for (std::size_t soil = 0; soil < mix_g.size(); ++soil) {
    sum += repose_slope_[soil] * mix_g[soil];
    total_g += mix_g[soil];
  }
  return sum / total_g;
}

// The slope is the length of the upwind gradient, which makes heaps round on a square grid.
void Slump::slide(Ground& ground, Cell cell, const Ceilings& ceilings, const Vec2& tilt) const {
  if (ground.loose_m(cell) <= 0) return;
  const double cell_m = ground.grid().cell_m;
  const double repose_m = repose_slope(ground.loose_g(cell)) * cell_m;
  const std::pair<float, Eigen::Array4f> heights_m = ground.heights_around(cell);
  const double z_m = heights_m.first;
  const Eigen::Array4f& beside_m = heights_m.second;
  // Most cells lie easily even with nothing in the way.
  const Eigen::Array4d drops_m = z_m - beside_m.cast<double>() -
                                 Eigen::Array4d(tilt.x(), -tilt.x(), tilt.y(), -tilt.y()) * cell_m;
  if (square(std::max({drops_m[0], drops_m[1], 0.0})) +
          square(std::max({drops_m[2], drops_m[3], 0.0})) <=
      square(start_above * repose_m))
    return;

  const Downhill x = downhill(ground, cell, 0, drops_m, ceilings);
  const Downhill y = downhill(ground, cell, 1, drops_m, ceilings);
  const double drop_m = std::sqrt(square(x.drop_m) + square(y.drop_m));
  if (drop_m <= start_above * repose_m) return;

  const double x_share = x.drop_m / (x.drop_m + y.drop_m);
  const double y_share = 1 - x_share;
  const double easing = (x.drop_m * (1 + x_share) + y.drop_m * (1 + y_share)) / drop_m;
  double thickness_m = (drop_m - stop_below * repose_m) / easing;
  if (x_share > 0) thickness_m = std::min(thickness_m, x.room_m / x_share);
  if (y_share > 0) thickness_m = std::min(thickness_m, y.room_m / y_share);
  ground.slide_loose(cell, thickness_m, {x.cell, y.cell}, x_share);
}

}  // namespace berm
