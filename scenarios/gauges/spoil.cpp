#include "scenarios/gauges/spoil.h"

#include <algorithm>
#include <utility>

#include "scenarios/gauges/stance.h"
#include "sim/ground/cell_map.h"

namespace berm {
namespace {

constexpr Step survey_steps = steps_per_second / 2;
constexpr double least_cover_m = 0.05;

/// By the bank, since spoil that has run into a cut does not move its edge.
bool is_rim(const Ground& ground, Cell cell) {
  const auto is_dug = [&](Cell at) {
    return ground.change_m(at) - ground.loose_m(at) < -excavation_m;
  };
  return is_dug(cell) && !std::ranges::all_of(sides, [&](Cell side) {
           return is_dug(ground.grid().clamped(cell + side));
         });
}

void mark_around(Cell rim, double radius_cells, CellMap<bool>& marked) {
  const int reach = static_cast<int>(radius_cells);
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      if (x * x + y * y <= square(radius_cells)) marked[rim + Cell{x, y}] = true;
    }
  }
}

}  // namespace

void Spoil::follow(const Ground& ground, Step now) {
  if (now % survey_steps != 0) return;
  if (std::exchange(surveyed_revision_, ground.revision()) == ground.revision()) return;
  const Grid& grid = ground.grid();
  CellMap<bool> near_edge;
  std::vector<Cell> covered;
  for (const auto& [number, tile] : ground.surface()) {
    for (int i = 0; i < tile_cells; ++i) {
      const Cell cell = grid.first_cell(number) + Cell{i % tile_side, i / tile_side};
      if (!grid.contains(cell)) continue;
      if (tile->loose_m[i] > least_cover_m) covered.push_back(cell);
      if (is_rim(ground, cell)) mark_around(cell, setback_m_ / grid.cell_m, near_edge);
    }
  }

  at_edge_m_ = 0;
  double pressed_m = 0;
  double voids_m = 0;
  for (const Cell cell : covered) {
    const Vec2 at_m = grid.centre_m(cell);
    const Relief& found = *ground.site().relief;
    // What the bucket has pushed ahead of it, on ground that is yet to be dug, is not spoil.
    const bool in_the_works = design_ != nullptr && design_->allows_cut(at_m, found);
    if (!in_the_works && near_edge.find(cell)) {
      at_edge_m_ = std::max(at_edge_m_, ground.change_m(cell));
    }
    if (!in_the_works || !design_->height_at(at_m, found)) continue;
    const double swollen_m =
        (ground.loose_m(cell) + ground.pressed_m(cell)) * (1 - 1 / ground.surface_soil(cell).swell);
    voids_m += swollen_m;
    pressed_m += std::min(swollen_m, ground.pressed_m(cell));
  }
  compaction_ = voids_m > 0 ? pressed_m / voids_m : 0;
}

void Spoil::add_channels(Channels& channels) const {
  channels.add("spoil.at_edge_m", [this] { return at_edge_m_; });
  if (design_ != nullptr) channels.add("design.compaction", [this] { return compaction_; });
}

}  // namespace berm
