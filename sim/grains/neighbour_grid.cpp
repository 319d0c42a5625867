#include "sim/grains/neighbour_grid.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace berm {
namespace {

/// A slab's velocities then fit the first-level cache.
constexpr std::uint32_t slab_grains = 2000;
constexpr float cell_height_in_widths = 2.3F;
constexpr std::size_t cells_per_grain = 4;
// Cells are widened as far as it takes to keep within these, however far the grains have strayed.
constexpr float most_rows = 1 << 16;
constexpr std::size_t most_columns_per_grain = 8;
constexpr std::size_t spare_columns = 1 << 12;

/// A grain's centre half a step on, and its radius.
[[gnu::always_inline]] inline Eigen::Array4f ahead_of(const GrainSet& grains, std::size_t grain) {
  constexpr auto half_step_s = static_cast<float>(step_s / 2);
  return grains.places[grain].all() +
         grains.speeds[grain].all() * Eigen::Array4f(half_step_s, half_step_s, half_step_s, 0);
}

/// Numbers the occupied rows from 1, leaving one empty row for each gap. Returns how many rows that
/// makes with an empty one at each end.
std::uint32_t squeeze(std::vector<std::uint32_t>& rows) {
  std::uint32_t next = 1;
  bool after_occupied = false;
  for (std::uint32_t& row : rows) {
    const bool occupied = row != 0;
    row = next;
    next += occupied || after_occupied ? 1 : 0;
    after_occupied = occupied;
  }
  return next + 1;
}

}  // namespace

void NeighbourGrid::sort(GrainSet& grains, Margin margin) {
  const std::size_t count = grains.size();
  std::swap(grains, unsorted_);
  grains.origin_m = unsorted_.origin_m;
  grains.resize(count);

  Eigen::Array4f low_m = ahead_of(unsorted_, 0);
  Eigen::Array4f high_m = low_m;
  Eigen::Array4f sum_m = low_m;
  for (std::size_t grain = 1; grain < count; ++grain) {
    const Eigen::Array4f ahead_m = ahead_of(unsorted_, grain);
    low_m = low_m.min(ahead_m);
    high_m = high_m.max(ahead_m);
    sum_m += ahead_m;
  }
  if (!sum_m.allFinite()) throw std::runtime_error("a grain was made at no place or speed");
  mean_radius_m = sum_m.w() / static_cast<float>(count);
  low_m_ = low_m;
  margin_ = margin;
  width_m_ =
      std::max(2 * high_m.w() + margin.most_m, (high_m - low_m).head<2>().maxCoeff() / most_rows);
  while (!number_rows(high_m)) width_m_ *= 2;

  const std::size_t columns = std::size_t{row_counts_[0]} * row_counts_[1];
  const float height_m = high_m.z() - low_m.z() + width_m_;
  const auto levels = std::max<std::size_t>(
      1, std::min(static_cast<std::size_t>(
                      std::min(height_m / width_m_ / cell_height_in_widths, most_rows)),
                  cells_per_grain * count / columns));
  cells_per_m_.z() = static_cast<float>(levels) / height_m;
  y_stride = static_cast<std::uint32_t>(levels);
  x_stride = row_counts_[1] * y_stride;
  for (std::uint32_t& row : rows_[0]) row *= x_stride;
  for (std::uint32_t& row : rows_[1]) row *= y_stride;

  // Counts go two cells up, so that placing the grains leaves each cell's start in its own entry.
  first_in_cell.assign(columns * levels + 3, 0);
  const auto hiding_cell = static_cast<std::uint32_t>(columns * levels);
  cells_.resize(count);
  const int top = static_cast<int>(levels) - 1;
  for (std::size_t grain = 0; grain < count; ++grain) {
    const Eigen::Array4i at = row_and_level(ahead_of(unsorted_, grain));
    const std::uint32_t cell = rows_[0][at.x()] + rows_[1][at.y()] + std::min(at.z(), top);
    cells_[grain] = unsorted_.speeds[grain].w == hidden ? hiding_cell : cell;
    ++first_in_cell[cells_[grain] + 2];
  }
  std::partial_sum(first_in_cell.begin(), first_in_cell.end(), first_in_cell.begin());
  order_.resize(count);
  for (std::size_t grain = 0; grain < count; ++grain) {
    order_[first_in_cell[cells_[grain] + 1]++] = static_cast<std::uint32_t>(grain);
  }

  for (auto* padded : {&x_m, &y_m, &z_m, &reach_m}) padded->resize(count + widest_vector);
  reaches.resize(count);
  hidden_grains = {first_in_cell[hiding_cell], static_cast<std::uint32_t>(count)};
  cut_slabs();
}

void NeighbourGrid::fill(GrainSet& grains, GrainRange slab) {
  if (slab.begin == hidden_grains.begin) {
    for (std::uint32_t grain = slab.begin; grain < slab.end; ++grain)
      grains.assign(grain, unsorted_, order_[grain]);
    return;
  }
  const Margin margin = margin_;
  const float per_level = cells_per_m_.z();
  const Eigen::Array4f from_m = low_m_.z() + Eigen::Array4f(0, width_m_, -width_m_, 0);
  const auto top = static_cast<float>(y_stride - 1);
  for (std::uint32_t grain = slab.begin; grain < slab.end; ++grain) {
    const std::uint32_t was = order_[grain];
    const Eigen::Array4f ahead_m = ahead_of(unsorted_, was);
    grains.assign(grain, unsorted_, was);
    x_m[grain] = ahead_m.x();
    y_m[grain] = ahead_m.y();
    z_m[grain] = ahead_m.z();
    const float travel_m = unsorted_.speeds[was].xyz().lpNorm<1>() * static_cast<float>(step_s);
    const float wanted_m =
        unsorted_.grips[was].bond_n > 0 ? margin.most_m : margin.resting_m + travel_m;
    reach_m[grain] = ahead_m.w() + std::min(wanted_m, margin.most_m) / 2;
    // Its own level, and the lowest and highest that it can reach.
    const Eigen::Array4i levels = ((ahead_m.z() - from_m) * per_level).max(0).min(top).cast<int>();
    const std::uint32_t column = cells_[was] - levels[0];
    reaches[grain] = {column + levels[1], column + levels[2] + 1};
  }
}

bool NeighbourGrid::number_rows(const Eigen::Array4f& high_m) {
  cells_per_m_ = {1 / width_m_, 1 / width_m_, 0, 0};
  const Eigen::Array4i last = row_and_level(high_m);
  for (const int axis : {0, 1}) rows_[axis].assign(last[axis] + 1, 0);
  for (std::size_t grain = 0; grain < unsorted_.size(); ++grain) {
    const Eigen::Array4i at = row_and_level(ahead_of(unsorted_, grain));
    rows_[0][at.x()] = rows_[1][at.y()] = 1;
  }
  row_counts_ = {squeeze(rows_[0]), squeeze(rows_[1])};
  return std::size_t{row_counts_[0]} * row_counts_[1] <=
         most_columns_per_grain * unsorted_.size() + spare_columns;
}

[[gnu::always_inline]] inline Eigen::Array4i NeighbourGrid::row_and_level(
    const Eigen::Array4f& at_m) const {
  return ((at_m - low_m_) * cells_per_m_).cast<int>();
}

void NeighbourGrid::cut_slabs() {
  slabs.clear();
  const std::uint32_t count = hidden_grains.begin;
  std::uint32_t begin = 0;
  for (std::size_t row = 1; row <= row_counts_[0] && begin < count; ++row) {
    const std::uint32_t end = first_in_cell[row * x_stride];
    if (end - begin < slab_grains && end < count) continue;
    slabs.push_back({begin, end});
    begin = end;
  }
}

}  // namespace berm
