// Finds the grains near each other. Highway includes this once for each target.
#if defined(BERM_GRAINS_PAIR_SEARCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BERM_GRAINS_PAIR_SEARCH_INL
#undef BERM_GRAINS_PAIR_SEARCH_INL
#else
#define BERM_GRAINS_PAIR_SEARCH_INL
#endif

#include <algorithm>

#include "sim/grains/records-inl.h"

HWY_BEFORE_NAMESPACE();
namespace berm::HWY_NAMESPACE {

constexpr hn::Rebind<std::uint32_t, FloatTag> indices;

inline void find_pairs(const NeighbourGrid& grid, GrainRange range, PairList& pairs) {
  const std::uint32_t* first_in_cell = grid.first_in_cell.data();
  const float* x_m = grid.x_m.data();
  const float* y_m = grid.y_m.data();
  const float* z_m = grid.z_m.data();
  const float* reach_m = grid.reach_m.data();
  const std::array<std::uint32_t, 4> later_columns{grid.y_stride, grid.x_stride - grid.y_stride,
                                                   grid.x_stride, grid.x_stride + grid.y_stride};
  const auto lane_numbers = hn::Iota(indices, 0);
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
    const auto search = [&](std::uint32_t from, std::uint32_t to) HWY_ATTR {
      do {
        const Triples apart =
            subtract({hn::LoadU(floats, x_m + from), hn::LoadU(floats, y_m + from),
                      hn::LoadU(floats, z_m + from)},
                     centre);
        const Floats reach = own_reach + hn::LoadU(floats, reach_m + from);
        const auto near = hn::RebindMask(indices, hn::And(hn::Lt(dot(apart, apart), reach * reach),
                                                          hn::FirstN(floats, to - from)));
        // Compressing straight to memory is microcoded on AMD processors.
        hn::StoreU(hn::Compress(lane_numbers + hn::Set(indices, from), near), indices,
                   second + count);
        count += hn::CountTrue(indices, near);
        from += lane_count;
      } while (from < to);
    };
    search(grain + 1, first_in_cell[cells.past_highest]);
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

inline void recall_pairs(const PairMemory& memory, const GrainSet& grains, const PairList& pairs,
                         const std::uint32_t* slots, PairBlock* blocks) {
  const GrainTag* tags = grains.tags.data();
  const std::uint32_t* starts = memory.start.data();
  const std::uint32_t* seconds = memory.second.data();
  const Record* impulses = memory.impulses.data();
  const auto last_grain = static_cast<std::uint32_t>(memory.start.size() - 2);
  const std::size_t unknown = memory.impulses.size() - 1;
  for (std::size_t pair = 0; pair < pairs.count; ++pair) {
    const std::uint32_t was_first = tags[pairs.first[pair]].solved_as;
    const std::uint32_t was_second = tags[pairs.second[pair]].solved_as;
    const std::uint32_t lower = std::min({was_first, was_second, last_grain});
    const auto higher = hn::Set(indices, std::max(was_first, was_second));
    const std::size_t end = starts[lower + 1];
    std::size_t from = starts[lower];
    std::size_t found = unknown;
    do {
      const std::intptr_t lane =
          hn::FindFirstTrue(indices, hn::And(hn::Eq(hn::LoadU(indices, seconds + from), higher),
                                             hn::FirstN(indices, end - from)));
      found = lane < 0 ? found : from + lane;
      from += lane_count;
    } while (from < end);
    const float sign = was_first < was_second ? 1.0F : -1.0F;
    ContactLanes& contact = blocks[slots[pair] / widest_vector].contact;
    const std::size_t lane = slots[pair] % widest_vector;
    contact.impulse_x[lane] = sign * impulses[found].x;
    contact.impulse_y[lane] = sign * impulses[found].y;
    contact.impulse_z[lane] = sign * impulses[found].z;
  }
}

}  // namespace berm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
