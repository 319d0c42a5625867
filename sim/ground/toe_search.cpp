#include "sim/ground/toe_search.h"

#include <algorithm>
#include <vector>

#include "sim/ground/toe.h"

namespace berm {
namespace {

/// A load on the crest of a long slope may be this far from its toe.
constexpr double searched_within_m = 20;
constexpr int most_tiles_away = 12;
constexpr int tiles_per_step = 2;
/// The search pauses while this many toes wait to be tested.
constexpr std::size_t most_waiting_toes = 32;

}  // namespace

void ToeSearch::step(const Ground& ground) {
  for (int count = 0; count < tiles_per_step; ++count) {
    if (worked_tiles_ < ground.tile_count()) {
      list_round(ground.grid(), ground.tile_number(worked_tiles_++));
    }
    if (waiting_.empty() || toes_.size() >= most_waiting_toes) continue;
    search(ground, waiting_.front());
    waiting_.pop_front();
  }
}

std::optional<Cell> ToeSearch::take() {
  if (toes_.empty()) return std::nullopt;
  const Cell toe = toes_.front();
  toes_.pop_front();
  return toe;
}

void ToeSearch::list_round(const Grid& grid, int tile) {
  const int reach = std::min(
      most_tiles_away, static_cast<int>(std::ceil(searched_within_m / (tile_side * grid.cell_m))));
  std::vector<std::pair<int, int>> by_distance;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const Cell first = grid.first_cell(tile) + Cell{x * tile_side, y * tile_side};
      if (x * x + y * y > reach * (reach + 1) || !grid.contains(first)) continue;
      const int near = grid.tile_of(first);
      if (listed_.insert(near).second) by_distance.emplace_back(x * x + y * y, near);
    }
  }
  std::ranges::sort(by_distance);
  for (const auto& [distance, near] : by_distance) waiting_.push_back(near);
}

void ToeSearch::search(const Ground& ground, int tile) {
  const int side = face_block_cells(ground.grid());
  const int across = (tile_side + side - 1) / side;
  std::vector<std::optional<Cell>> lowest(static_cast<std::size_t>(across) * across);
  for (int y = 0; y < tile_side; ++y) {
    for (int x = 0; x < tile_side; ++x) {
      const Cell cell = ground.grid().first_cell(tile) + Cell{x, y};
      if (!ground.grid().contains(cell) || !is_toe(ground, cell)) continue;
      std::optional<Cell>& best = lowest[y / side * across + x / side];
      if (!best || ground.height(cell) < ground.height(*best)) best = cell;
    }
  }
  for (const std::optional<Cell>& toe : lowest) {
    if (toe) toes_.push_back(*toe);
  }
}

}  // namespace berm
