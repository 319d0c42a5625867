#include "training/gauges/spoil.h"

#include <algorithm>
#include <utility>

#include "sim/core/portable_math.h"
#include "training/gauges/stance.h"
#include "training/hazards/distances.h"

namespace berm {
namespace {

constexpr Step survey_steps = steps_per_second / 2;
constexpr double least_cover_m = 0.05;
// A heap is found by its contour at this height, which the windrows beside a bucket do not reach.
constexpr double heap_m = 0.45;
constexpr double contour_cells = 1.5;

/// By the bank, since spoil that has run into a cut does not move its edge.
bool is_dug(const Ground& ground, Cell cell) {
  return ground.change_m(cell) - ground.loose_m(cell) < -excavation_m;
}

bool is_rim(const Ground& ground, Cell cell) {
  return is_dug(ground, cell) && !std::ranges::all_of(sides, [&](Cell side) {
           return is_dug(ground, ground.grid().clamped(cell + side));
         });
}

/// From the toe of a heap, which lies at repose below one of its cells, to the nearest rim.
double toe_clearance_m(const Ground& ground, Cell on_heap, const std::vector<Vec2>& rims_m) {
  const Vec2 at_m = ground.grid().centre_m(on_heap);
  double nearest_m2 = square(all_clear_m);
  for (const Vec2& rim_m : rims_m) nearest_m2 = std::min(nearest_m2, (rim_m - at_m).squaredNorm());
  const double spread_m =
      ground.change_m(on_heap) / portable::tan(radians(ground.surface_soil(on_heap).repose_deg));
  return std::max(0.0, std::sqrt(nearest_m2) - spread_m - ground.grid().cell_m / 2);
}

}  // namespace

Spoil::Spoil(const Scenario& scenario) : scenario_(&scenario), clearance_m_(all_clear_m) {}

void Spoil::follow(const Ground& ground, Step now) {
  if (now % survey_steps != 0) return;
  if (std::exchange(surveyed_revision_, ground.revision()) == ground.revision()) return;
  const Grid& grid = ground.grid();
  std::vector<Vec2> rims_m;
  std::vector<Cell> covered;
  for (const auto& [number, tile] : ground.surface()) {
    for (int i = 0; i < tile_cells; ++i) {
      const Cell cell = grid.first_cell(number) + Cell{i % tile_side, i / tile_side};
      if (!grid.contains(cell)) continue;
      if (tile->loose_m[i] > least_cover_m) covered.push_back(cell);
      if (is_rim(ground, cell)) rims_m.push_back(grid.centre_m(cell));
    }
  }

  clearance_m_ = all_clear_m;
  in_cut_m3_ = 0;
  const std::optional<Design>& design = scenario_->design;
  const std::optional<Design>& borrow = scenario_->borrow;
  double pressed_m = 0;
  double voids_m = 0;
  for (const Cell cell : covered) {
    const Vec2 at_m = grid.centre_m(cell);
    const Relief& found = *ground.site().relief;
    // What the bucket has pushed ahead of it, on ground that is yet to be dug, is not spoil.
    const bool in_the_works =
        (design && design->allows_cut(at_m, found)) || (borrow && borrow->allows_cut(at_m, found));
    if (!in_the_works && is_dug(ground, cell))
      in_cut_m3_ += ground.loose_m(cell) * grid.cell_area_m2();
    const double over_m = ground.change_m(cell) - heap_m;
    if (!in_the_works && !rims_m.empty() && over_m > 0 && over_m < contour_cells * grid.cell_m) {
      clearance_m_ = std::min(clearance_m_, toe_clearance_m(ground, cell, rims_m));
    }
    if (!design || !design->height_at(at_m, found)) continue;
    const double swollen_m =
        (ground.loose_m(cell) + ground.pressed_m(cell)) * (1 - 1 / ground.surface_soil(cell).swell);
    voids_m += swollen_m;
    pressed_m += std::min(swollen_m, ground.pressed_m(cell));
  }
  compaction_ = voids_m > 0 ? pressed_m / voids_m : 0;
}

void Spoil::add_channels(Channels& channels) const {
  channels.add("clearance.spoil_m", [this] { return clearance_m_; });
  channels.add("spoil.in_cut_m3", [this] { return in_cut_m3_; });
  if (scenario_->design) channels.add("design.compaction", [this] { return compaction_; });
}

}  // namespace berm
