#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/grains/grain_set.h"

namespace berm {

/// The widest vector, in floats. Arrays that the kernels read are padded by this much.
inline constexpr std::size_t widest_vector = 16;

/// Sorts grains into cells by x, then y, then z, so that all of a grain's later neighbours lie in
/// five runs of the arrays. Cells are tall, which fills a vector from each run and keeps the grid
/// small; empty rows are squeezed out, so scattered grains cost no more than close ones.
struct NeighbourGrid {
  /// The cells of a grain's own column that it can reach.
  struct Reach {
    std::uint32_t lowest;
    std::uint32_t past_highest;
  };

  /// Reorders the grains and fills in everything below.
  void sort(GrainSet& grains, float margin_m);

  /// Centres half a step ahead, and radii with half the margin.
  std::vector<float> x_m, y_m, z_m, reach_m;
  std::vector<Reach> reaches;
  std::vector<std::uint32_t> first_in_cell;
  std::uint32_t x_stride = 0;
  std::uint32_t y_stride = 0;
  /// Slices across x, of a size that depends on the grains alone. A grain touches only those of
  /// its own slab and the two beside it, so every other slab can be solved at the same time.
  std::vector<GrainRange> slabs;

 private:
  void cut_slabs(std::uint32_t x_rows);

  std::vector<Record> ahead_;
  std::array<std::vector<std::uint32_t>, 2> rows_;
  std::vector<std::uint32_t> cells_;
  std::vector<Reach> unsorted_reaches_;
  GrainSet sorted_;
};

}  // namespace berm
