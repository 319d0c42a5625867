#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/grains/grain_set.h"

namespace berm {

/// Sorts grains into cells by x, then y, then z, so that all of a grain's later neighbours lie in
/// five runs of the arrays. Cells are tall, which fills a vector from each run and keeps the grid
/// small; empty rows are squeezed out, so scattered grains cost no more than close ones.
struct NeighbourGrid {
  /// The cells of a grain's own column that it can reach.
  struct Reach {
    std::uint32_t lowest;
    std::uint32_t past_highest;
  };

  /// Grains are a pair if, half a step on, they are no further apart than they could fall in a step
  /// and travel in half of one. That has a limit, at which grains that stick always pair.
  struct Margin {
    float resting_m = 0;
    float most_m = 0;
  };

  /// Finds the grains' new order, and takes them away; fill() must then bring back each slab,
  /// and the hidden grains.
  void sort(GrainSet& grains, Margin margin);
  void fill(GrainSet& grains, GrainRange slab);

  /// Centres half a step ahead, and radii with half the margin.
  std::vector<float> x_m, y_m, z_m, reach_m;
  std::vector<Reach> reaches;
  std::vector<std::uint32_t> first_in_cell;
  std::uint32_t x_stride = 0;
  std::uint32_t y_stride = 0;
  /// Slices across x, of a size that depends on the grains alone. A grain touches only those of
  /// its own slab and the two beside it, so slabs further apart can be solved at the same time.
  std::vector<GrainRange> slabs;
  GrainRange hidden_grains;  ///< They come last, in no slab.
  float mean_radius_m = 0;

 private:
  /// Returns false if cells of this width would be too many.
  bool number_rows(const Eigen::Array4f& high_m);
  [[nodiscard]] Eigen::Array4i row_and_level(const Eigen::Array4f& at_m) const;
  void cut_slabs();

  GrainSet unsorted_;
  Margin margin_;
  float width_m_ = 0;
  Eigen::Array4f low_m_ = Eigen::Array4f::Zero();
  Eigen::Array4f cells_per_m_ = Eigen::Array4f::Zero();
  std::array<std::uint32_t, 2> row_counts_{};
  std::array<std::vector<std::uint32_t>, 2> rows_;
  std::vector<std::uint32_t> cells_;
  std::vector<std::uint32_t> order_;
};

}  // namespace berm
