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
  CellMap() { clear(); }

  [[nodiscard]] bool empty() const { return patches_.empty(); }
  void clear() {
    patches_.clear();
    newest_.fill(none);
  }

  [[nodiscard]] std::optional<Value> find(Cell cell) const {
    const int patch = patch_of(cell);
    if (patch == none) return std::nullopt;
    return patches_[patch].values[index_of(cell)];
  }

  std::optional<Value>& operator[](Cell cell) {
    int patch = patch_of(cell);
    if (patch == none) patch = add_patch(corner_of(cell));
    return patches_[patch].values[index_of(cell)];
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(patches_);
    if constexpr (Archive::is_loading::value) {
      newest_.fill(none);
      for (int patch = 0; patch < std::ssize(patches_); ++patch) link(patch);
    }
  }

 private:
  static constexpr int none = -1;
  static constexpr int bins_across = 8;

  struct Patch {
    Cell corner;
    int older = none;  ///< The next patch in its bin.
    std::array<std::optional<Value>, tile_cells> values{};

    template <class Archive>
    void serialize(Archive& archive) {
      archive(corner, values);
    }
  };

  static Cell corner_of(Cell cell) { return {cell.x >> tile_shift, cell.y >> tile_shift}; }
  static int index_of(Cell cell) { return Grid::index_in_tile(cell); }

  static int bin_of(Cell corner) {
    return (corner.y & (bins_across - 1)) * bins_across + (corner.x & (bins_across - 1));
  }

  [[nodiscard]] int patch_of(Cell cell) const {
    const Cell corner = corner_of(cell);
    int patch = newest_[bin_of(corner)];
    while (patch != none &&
           (patches_[patch].corner.x != corner.x || patches_[patch].corner.y != corner.y))
      patch = patches_[patch].older;
    return patch;
  }

  int link(int patch) {
    int& newest = newest_[bin_of(patches_[patch].corner)];
    patches_[patch].older = newest;
    return newest = patch;
  }

  [[gnu::noinline]] int add_patch(Cell corner) {
    patches_.emplace_back().corner = corner;
    return link(static_cast<int>(patches_.size()) - 1);
  }

  std::vector<Patch> patches_;
  std::array<int, std::size_t{bins_across} * bins_across> newest_{};
};

}  // namespace berm
