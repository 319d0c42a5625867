#pragma once

#include <array>
#include <optional>
#include <vector>

#include "sim/frame/grid.h"

namespace berm {

/// Values for the few cells around a tool: quick to look up and to clear.
template <class Value>
class CellMap {
 public:
  [[nodiscard]] bool empty() const { return patches_.empty(); }
  void clear() { patches_.clear(); }

  [[nodiscard]] std::optional<Value> find(Cell cell) const {
    const std::size_t patch = patch_of(cell);
    if (patch == patches_.size()) return std::nullopt;
    return patches_[patch].values[index_of(cell)];
  }

  std::optional<Value>& operator[](Cell cell) {
    const std::size_t patch = patch_of(cell);
    if (patch == patches_.size()) patches_.push_back({.corner = corner_of(cell)});
    return patches_[patch].values[index_of(cell)];
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(patches_);
  }

 private:
  struct Patch {
    Cell corner;
    std::array<std::optional<Value>, tile_cells> values{};

    template <class Archive>
    void serialize(Archive& archive) {
      archive(corner, values);
    }
  };

  static Cell corner_of(Cell cell) { return {cell.x >> tile_shift, cell.y >> tile_shift}; }
  static int index_of(Cell cell) { return Grid::index_in_tile(cell); }

  /// The newest patch is the likeliest.
  [[nodiscard]] std::size_t patch_of(Cell cell) const {
    for (std::size_t patch = patches_.size(); patch-- > 0;) {
      if (patches_[patch].corner == corner_of(cell)) return patch;
    }
    return patches_.size();
  }

  std::vector<Patch> patches_;
};

/// The underside of the steel over each cell that a tool covers. Loose ground does not rise past
/// it.
using Ceilings = CellMap<float>;

}  // namespace berm
