// Finds the grains near each other. Highway includes this once for each target.
#if defined(BERM_GRAINS_PAIR_SEARCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BERM_GRAINS_PAIR_SEARCH_INL
#undef BERM_GRAINS_PAIR_SEARCH_INL
#else
#define BERM_GRAINS_PAIR_SEARCH_INL
#endif

#include <algorithm>
#include <bit>

#include "sim/grains/kernels.h"
#include "sim/grains/records-inl.h"

HWY_BEFORE_NAMESPACE();
namespace berm::HWY_NAMESPACE {

inline void find_pairs(const NeighbourGrid& grid, GrainRange range, PairList& pairs) {
  const std::uint32_t* first_in_cell = grid.first_in_cell.data();
  const float* x_m = grid.x_m.data();
  const float* y_m = grid.y_m.data();
  const float* z_m = grid.z_m.data();
  const float* reach_m = grid.reach_m.data();
  const std::array<std::uint32_t, 4> later_columns{grid.y_stride, grid.x_stride - grid.y_stride,
                                                   grid.x_stride, grid.x_stride + grid.y_stride};
  const auto lane_numbers = hn::Iota(indices, 0);
  pairs.start.resize(range.end - range.begin);
  std::size_t count = 0;
  for (std::uint32_t grain = range.begin; grain < range.end; ++grain) {
    const NeighbourGrid::Reach cells = grid.reaches[grain];
    const std::size_t most = first_in_cell[cells.past_highest + later_columns.back()] - grain;
    if (pairs.second.size() < count + most + widest_vector) {
      pairs.first.resize(2 * (count + most + widest_vector));
      pairs.second.resize(pairs.first.size());
    }
    std::uint32_t* first = pairs.first.data();
    std::uint32_t* second = pairs.second.data();
    const Triples centre{splat(x_m[grain]), splat(y_m[grain]), splat(z_m[grain])};
    const Floats own_reach = splat(reach_m[grain]);
    const std::size_t own_start = count;
    pairs.start[grain - range.begin] = static_cast<std::uint32_t>(own_start);
    const auto search = [&](std::uint32_t from, std::uint32_t to) HWY_ATTR {
      do {
        // Lanes from `to` on are padding, or grains that another thread is filling in, and are
        // dropped.
        const Triples apart =
            subtract({hn::LoadU(floats, x_m + from), hn::LoadU(floats, y_m + from),
                      hn::LoadU(floats, z_m + from)},
                     centre);
        const Floats reach = own_reach + hn::LoadU(floats, reach_m + from);
        const auto others = lane_numbers + hn::Set(indices, from);
        const auto near = hn::And(hn::RebindMask(indices, hn::Lt(dot(apart, apart), reach * reach)),
                                  hn::Lt(others, hn::Set(indices, to)));
        // Compressing straight to memory is microcoded on AMD processors.
        hn::StoreU(hn::Compress(others, near), indices, second + count);
        count += hn::CountTrue(indices, near);
        from += lane_count;
      } while (from < to);
    };
    search(grain + 1, first_in_cell[cells.past_highest]);
#pragma GCC unroll 4
    for (const std::uint32_t column : later_columns) {
      search(first_in_cell[cells.lowest + column], first_in_cell[cells.past_highest + column]);
    }
    std::size_t pair = own_start;
    do {
      hn::StoreU(hn::Set(indices, grain), indices, first + pair);
      pair += lane_count;
    } while (pair < count);
  }
  pairs.count = count;
}

/// Where a value is in a short run of a padded array; `end` or more if it is not there.
HWY_INLINE std::size_t find_in_run(const std::uint32_t* array, std::size_t from, std::size_t end,
                                   std::uint32_t value) {
  const hn::CappedTag<std::uint32_t, widest_vector> few;
  constexpr std::size_t stride = hn::MaxLanes(few);
  std::size_t lane = 0;
  for (;; from += stride) {
    const auto same = hn::Eq(hn::LoadU(few, array + from), hn::Set(few, value));
    lane = std::countr_zero(bits_of(few, same) | 1U << stride);
    if (HWY_LIKELY(from + stride >= end) || lane < stride) return from + lane;
  }
}

// Colouring waits on the pair before it and recalling does not, so together they fill the gaps.
inline ColourCounts colour_pairs(const PairMemory& memory, const GrainSet& grains,
                                 const PairList& pairs, std::uint32_t first_grain,
                                 std::uint32_t* used, ColouredPair* coloured) {
  const GrainTag* tags = grains.tags.data();
  const std::uint32_t* starts = memory.start.data();
  const std::uint32_t* seconds = memory.second.data();
  const auto last_grain = static_cast<std::uint32_t>(memory.start.size() - 2);
  const std::size_t unknown = memory.impulses.size() - 1;
  const std::uint32_t* firsts_now = pairs.first.data();
  const std::uint32_t* seconds_now = pairs.second.data();
  ColourCounts counts{};
  for (std::size_t pair = 0, count = pairs.count; pair < count; ++pair) {
    const std::uint32_t first = firsts_now[pair];
    const std::uint32_t second = seconds_now[pair];
    const std::uint32_t first_used = used[first - first_grain];
    const std::uint32_t second_used = used[second - first_grain];
    const std::uint32_t taken = first_used | second_used;
    const std::uint32_t lowest_free = ~taken & (taken + 1);
    used[first - first_grain] = first_used | lowest_free;
    used[second - first_grain] = second_used | lowest_free;
    const std::uint32_t colour = std::countr_one(taken);
    ++counts[colour];

    const std::uint32_t was_first = tags[first].solved_as;
    const std::uint32_t was_second = tags[second].solved_as;
    const std::uint32_t lower = std::min({was_first, was_second, last_grain});
    const std::size_t end = starts[lower + 1];
    const std::size_t found =
        find_in_run(seconds, starts[lower], end, std::max(was_first, was_second));
    // Masks, as these would be branches that no processor could foresee.
    const std::uint32_t swap = (first ^ second) & -std::uint32_t{was_first > was_second};
    const std::size_t recalled = unknown ^ ((unknown ^ found) & -std::size_t{found < end});
    coloured[pair] = {first ^ swap, second ^ swap, static_cast<std::uint32_t>(recalled), colour};
  }
  return counts;
}

}  // namespace berm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
