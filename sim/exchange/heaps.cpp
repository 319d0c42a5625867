#include "sim/exchange/heaps.h"

#include "sim/ground/cell_map.h"
#include "sim/ground/cells.h"

namespace berm {

std::vector<int> group_into_heaps(std::span<const Cell> patches) {
  constexpr int unnumbered = -1;
  CellMap<int> heap_of;
  for (const Cell patch : patches) heap_of[patch] = unnumbered;

  std::vector<int> heaps;
  std::vector<Cell> frontier;
  int count = 0;
  for (const Cell start : patches) {
    if (heap_of.find(start) == unnumbered) {
      frontier = {start};
      while (!frontier.empty()) {
        const Cell patch = frontier.back();
        frontier.pop_back();
        if (heap_of.find(patch) != unnumbered) continue;
        heap_of[patch] = count;
        for (const Cell side : sides) frontier.push_back(patch + side);
      }
      ++count;
    }
    heaps.push_back(heap_of.find(start).value_or(0));
  }
  return heaps;
}

}  // namespace berm
