#include "sim/grains/neighbour_grid.h"

#include <algorithm>
#include <numeric>

namespace berm {
namespace {

/// A slab's velocities then fit the first-level cache.
constexpr std::uint32_t slab_grains = 1500;
constexpr float cell_height_in_widths = 3;
constexpr std::size_t cells_per_grain = 4;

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

void NeighbourGrid::sort(GrainSet& grains, float margin_m) {
  const std::size_t count = grains.size();
  constexpr auto half_step_s = static_cast<float>(step_s / 2);
  using Floats = Eigen::Map<const Eigen::Array4f, Eigen::Aligned16>;
  const Eigen::Array4f look_ahead_s(half_step_s, half_step_s, half_step_s, 0);
  Eigen::Array4f low = Eigen::Array4f::Constant(std::numeric_limits<float>::max());
  Eigen::Array4f high = -low;
  ahead_.resize(count);
  for (std::size_t grain = 0; grain < count; ++grain) {
    const Eigen::Array4f ahead =
        Floats(&grains.places[grain].x) + Floats(&grains.speeds[grain].x) * look_ahead_s;
    low = low.min(ahead);
    high = high.max(ahead);
    ahead_[grain] = {ahead.x(), ahead.y(), ahead.z(), ahead.w()};
  }

  const float width_m = 2 * high.w() + margin_m;
  const float per_width = 1 / width_m;
  const auto row_of = [&](int axis, float at_m) {
    return static_cast<std::uint32_t>((at_m - low[axis]) * per_width);
  };
  for (const int axis : {0, 1}) rows_[axis].assign(row_of(axis, high[axis]) + 1, 0);
  for (const Record& at : ahead_) rows_[0][row_of(0, at.x)] = rows_[1][row_of(1, at.y)] = 1;
  const std::uint32_t x_rows = squeeze(rows_[0]);
  const std::size_t columns = std::size_t{x_rows} * squeeze(rows_[1]);

  const float height_m = high.z() - low.z() + width_m;
  const std::size_t levels = std::max<std::size_t>(
      1, std::min(static_cast<std::size_t>(height_m * per_width / cell_height_in_widths),
                  cells_per_grain * count / columns));
  const float per_level = static_cast<float>(levels) / height_m;
  const auto level_of = [&](float at_m) {
    return static_cast<std::uint32_t>(std::clamp(static_cast<int>((at_m - low.z()) * per_level), 0,
                                                 static_cast<int>(levels) - 1));
  };
  y_stride = static_cast<std::uint32_t>(levels);
  x_stride = static_cast<std::uint32_t>(columns / x_rows * levels);

  // Counts go two cells up, so that placing the grains leaves each cell's start in its own entry.
  first_in_cell.assign(columns * levels + 2, 0);
  cells_.resize(count);
  unsorted_reaches_.resize(count);
  for (std::size_t grain = 0; grain < count; ++grain) {
    const Record& at = ahead_[grain];
    const std::uint32_t column =
        rows_[0][row_of(0, at.x)] * x_stride + rows_[1][row_of(1, at.y)] * y_stride;
    cells_[grain] = column + level_of(at.z);
    unsorted_reaches_[grain] = {column + level_of(at.z - width_m),
                                column + level_of(at.z + width_m) + 1};
    ++first_in_cell[cells_[grain] + 2];
  }
  std::partial_sum(first_in_cell.begin(), first_in_cell.end(), first_in_cell.begin());

  for (auto* padded : {&x_m, &y_m, &z_m, &reach_m}) padded->resize(count + widest_vector);
  reaches.resize(count);
  sorted_.resize(count);
  sorted_.origin_m = grains.origin_m;
  for (std::size_t grain = 0; grain < count; ++grain) {
    const std::uint32_t place = first_in_cell[cells_[grain] + 1]++;
    sorted_.assign(place, grains, grain);
    x_m[place] = ahead_[grain].x;
    y_m[place] = ahead_[grain].y;
    z_m[place] = ahead_[grain].z;
    reach_m[place] = ahead_[grain].w + margin_m / 2;
    reaches[place] = unsorted_reaches_[grain];
  }
  std::swap(grains, sorted_);
  cut_slabs(x_rows);
}

void NeighbourGrid::cut_slabs(std::uint32_t x_rows) {
  slabs.clear();
  const auto count = static_cast<std::uint32_t>(reaches.size());
  std::uint32_t begin = 0;
  for (std::size_t row = 1; row <= x_rows && begin < count; ++row) {
    const std::uint32_t end = first_in_cell[row * x_stride];
    if (end - begin < slab_grains && end < count) continue;
    slabs.push_back({begin, end});
    begin = end;
  }
}

}  // namespace berm
