#include "sim/grains/kernels.h"

#include "sim/grains/targets.h"
#define HWY_TARGET_INCLUDE "sim/grains/kernels.cpp"
#include <hwy/foreach_target.h>

#include "sim/grains/contact_law-inl.h"
#include "sim/grains/pair_search-inl.h"

HWY_BEFORE_NAMESPACE();
namespace berm::HWY_NAMESPACE {

/// Asks for a part of the block after the next. The processor cannot guess this order of reading,
/// and the blocks of a large heap do not stay in its cache from one pass to the next.
template <std::size_t from, std::size_t to>
HWY_INLINE void fetch_ahead(const PairBlock& block, std::span<const PairBlock> blocks) {
  constexpr std::size_t line = 64;
  constexpr std::ptrdiff_t blocks_ahead = 2;
  const auto* bytes = reinterpret_cast<const char*>(
      &block + std::min<std::ptrdiff_t>(blocks_ahead, &blocks.back() - &block));
#pragma GCC unroll 32
  for (std::size_t at = from; at < to; at += line) __builtin_prefetch(bytes + at);
}

constexpr std::size_t contact_at = offsetof(PairBlock, contact);
constexpr std::size_t gap_at = contact_at + offsetof(ContactLanes, gap_m);
constexpr std::size_t normal_at = contact_at + offsetof(ContactLanes, normal_x);
constexpr std::size_t recalled_at = offsetof(PairBlock, recalled);
constexpr std::size_t number_at = offsetof(PairBlock, number);

/// A contact that can move nothing has no mass, and so takes no impulse.
HWY_INLINE Floats mass_of(Floats inverse_mass) {
  return hn::IfThenElseZero(hn::Gt(inverse_mass, splat(pinned)), splat(1) / inverse_mass);
}

HWY_INLINE void measure_pairs(Slice slice, PairBlock& block, const Record* places) {
  const Rows a = load_rows(places, &block.first[slice.lane]);
  const Rows b = load_rows(places, &block.second[slice.lane]);
  const Triples apart = records_of(subtract(a, b)).xyz;
  const Floats distance = hn::Sqrt(dot(apart, apart) + splat(tiny));
  ContactLanes& contact = block.contact;
  slice.store(scale(apart, splat(1) / distance), contact.normal_x, contact.normal_y,
              contact.normal_z);
  slice.store(distance - records_of(add(a, b)).w, contact.gap_m);
}

HWY_INLINE void measure_pairs(PairBlock& block, const Record* places) {
  for (Slice slice{0}; slice.lane < block_lanes; slice.lane += lane_count) {
    measure_pairs(slice, block, places);
  }
}

HWY_INLINE void blend_grips(Slice slice, PairBlock& block, const Record* grips, float substep_s) {
  const Records a = load_records(grips, &block.first[slice.lane]);
  const Records b = load_records(grips, &block.second[slice.lane]);
  slice.store((a.xyz.x + b.xyz.x) * splat(0.5F), block.contact.friction);
  const Floats pull_n =
      hn::IfThenElse(hn::Eq(a.xyz.z, b.xyz.z), hn::Min(a.w, b.w), hn::Min(a.xyz.y, b.xyz.y));
  slice.store(pull_n * splat(substep_s), block.pull_n_s);
}

/// The speeds of the two grains of each pair of a slice.
struct PairSpeeds {
  Slice slice;
  Rows first, second;

  static HWY_INLINE PairSpeeds load(Slice slice, const PairBlock& block, const Record* speeds) {
    return {slice, load_rows(speeds, &block.first[slice.lane]),
            load_rows(speeds, &block.second[slice.lane])};
  }

  template <Pass pass>
  [[nodiscard]] HWY_INLINE Trial trial(const PairBlock& block, const Softness& soft) const {
    return try_impulse<pass>(slice, block.contact, records_of(subtract(first, second)).xyz,
                             slice.load(block.mass_kg), slice.load(block.pull_n_s), soft);
  }

  HWY_INLINE void push(const Triples& impulse, const PairBlock& block, Record* speeds) const {
    const Rows rows = rows_of(impulse);
    store_rows(add(first, scale_by_w(rows, first)), speeds, &block.first[slice.lane]);
    store_rows(subtract(second, scale_by_w(rows, second)), speeds, &block.second[slice.lane]);
  }
};

void start_pairs(std::span<PairBlock> blocks, GrainSet& grains, const Softness& soft,
                 const PairMemory& memory) {
  const float substep_s = soft.substep_s;
  const Record* places = grains.places.data();
  const auto* grips = reinterpret_cast<const Record*>(grains.grips.data());
  const Record* impulses = memory.impulses.data();
  Record* speeds = grains.speeds.data();
  for (PairBlock& block : blocks) {
    fetch_ahead<0, gap_at>(block, blocks);
    measure_pairs(block, places);
    fetch_ahead<gap_at, number_at>(block, blocks);
    ContactLanes& contact = block.contact;
    for (Slice slice{0}; slice.lane < block_lanes; slice.lane += lane_count) {
      blend_grips(slice, block, grips, substep_s);
      const Triples impulse = load_records(impulses, &block.recalled[slice.lane]).xyz;
      slice.store(impulse, contact.impulse_x, contact.impulse_y, contact.impulse_z);
      const PairSpeeds pairs = PairSpeeds::load(slice, block, speeds);
      slice.store(mass_of(records_of(add(pairs.first, pairs.second)).w), block.mass_kg);
      pairs.push(impulse, block, speeds);
    }
  }
}

template <Pass pass>
void pair_pass(std::span<PairBlock> blocks, GrainSet& grains, const Softness& softness) {
  const Softness soft = softness;
  const Record* places = grains.places.data();
  Record* speeds = grains.speeds.data();
  if (pass == Pass::relax && !blocks.empty()) measure_pairs(blocks.front(), places);
  for (PairBlock& block : blocks) {
    fetch_ahead<0, gap_at>(block, blocks);
    for (std::size_t lane = 0; lane < block_lanes; lane += 2 * lane_count) {
      const PairSpeeds one = PairSpeeds::load({lane}, block, speeds);
      const Trial one_trial = one.trial<pass>(block, soft);
      const PairSpeeds two = PairSpeeds::load({lane + lane_count}, block, speeds);
      const Trial two_trial = two.trial<pass>(block, soft);
      one.push(take_impulse(one.slice, block.contact, one_trial), block, speeds);
      two.push(take_impulse(two.slice, block.contact, two_trial), block, speeds);
    }
    fetch_ahead<gap_at, recalled_at>(block, blocks);
    if (pass == Pass::relax && &block != &blocks.back()) measure_pairs((&block)[1], places);
  }
}

void remember_pairs(std::span<const PairBlock> blocks, Record* impulses) {
  for (const PairBlock& block : blocks) {
    fetch_ahead<0, normal_at>(block, blocks);
    fetch_ahead<number_at, sizeof(PairBlock)>(block, blocks);
    for (Slice slice{0}; slice.lane < block_lanes; slice.lane += lane_count) {
      const auto in_order = hn::Lt(hn::Load(indices, &block.first[slice.lane]),
                                   hn::Load(indices, &block.second[slice.lane]));
      const Floats sign = hn::IfThenElse(hn::RebindMask(floats, in_order), splat(1), splat(-1));
      store_rows(rows_of(scale(slice.impulse(block.contact), sign)), impulses,
                 &block.number[slice.lane]);
    }
  }
}

template <Pass pass>
void wall_pass(std::span<WallBlock> blocks, GrainSet& grains, const Softness& soft,
               float elapsed_s) {
  const Record* places = grains.places.data();
  Record* speeds = grains.speeds.data();
  for (WallBlock& block : blocks) {
    for (Slice slice{0}; slice.lane < block_lanes; slice.lane += lane_count) {
      const Triples wall = slice.load(block.velocity_x, block.velocity_y, block.velocity_z);
      if constexpr (pass != Pass::solve) {
        const Records place = load_records(places, &block.grain[slice.lane]);
        const Floats along =
            dot(slice.normal(block.contact), subtract(place.xyz, scale(wall, splat(elapsed_s))));
        slice.store(along - slice.load(block.offset_m) - place.w, block.contact.gap_m);
      }
      const Rows rows = load_rows(speeds, &block.grain[slice.lane]);
      Triples change = slice.impulse(block.contact);
      if constexpr (pass != Pass::start) {
        const Records speed = records_of(rows);
        change = take_impulse(slice, block.contact,
                              try_impulse<pass>(slice, block.contact, subtract(speed.xyz, wall),
                                                mass_of(speed.w), hn::Zero(floats), soft));
      }
      if constexpr (pass == Pass::relax) {
        slice.store(
            add(slice.load(block.sum_x, block.sum_y, block.sum_z), slice.impulse(block.contact)),
            block.sum_x, block.sum_y, block.sum_z);
      }
      store_rows(add(rows, scale_by_w(rows_of(change), rows)), speeds, &block.grain[slice.lane]);
    }
  }
}

/// Calls `work(tag, offset)` for vectors that together cover the floats of a range's Records.
template <class Work>
HWY_INLINE void for_floats(GrainRange range, Work work) {
  const hn::CappedTag<float, 4> narrow;
  const std::size_t end = std::size_t{4} * range.end;
  std::size_t offset = std::size_t{4} * range.begin;
  for (; offset + lane_count <= end; offset += lane_count) work(floats, offset);
  for (; offset < end; offset += hn::MaxLanes(narrow)) work(narrow, offset);
}

void advance(GrainSet& grains, GrainRange range, float substep_s) {
  std::array<Record, widest_vector / 4> times_s;
  times_s.fill({substep_s, substep_s, substep_s, 0});
  float* places = &grains.places[0].x;
  const float* speeds = &grains.speeds[0].x;
  for_floats(range, [&](auto tag, std::size_t at) HWY_ATTR {
    const auto moved = hn::LoadU(tag, speeds + at) * hn::LoadU(tag, &times_s[0].x + at % 4);
    hn::StoreU(hn::LoadU(tag, places + at) + moved, tag, places + at);
  });
}

void repeat_change(GrainSet& grains, GrainRange range, Record* speeds_before) {
  float* speeds = &grains.speeds[range.begin].x;
  float* before = &speeds_before->x;
  for_floats({0, range.end - range.begin}, [&](auto tag, std::size_t at) HWY_ATTR {
    const auto now = hn::LoadU(tag, speeds + at);
    hn::StoreU(now + (now - hn::LoadU(tag, before + at)), tag, speeds + at);
    hn::StoreU(now, tag, before + at);
  });
}

void start_walls(std::span<WallBlock> blocks, GrainSet& grains) {
  wall_pass<Pass::start>(blocks, grains, {}, 0);
}

void solve_walls(std::span<WallBlock> blocks, GrainSet& grains, const Softness& soft) {
  wall_pass<Pass::solve>(blocks, grains, soft, 0);
}

GrainKernels kernels_for_target() {
  return {.find_pairs = find_pairs,
          .colour_pairs = colour_pairs,
          .start_pairs = start_pairs,
          .solve_pairs = pair_pass<Pass::solve>,
          .relax_pairs = pair_pass<Pass::relax>,
          .remember_pairs = remember_pairs,
          .start_walls = start_walls,
          .solve_walls = solve_walls,
          .relax_walls = wall_pass<Pass::relax>,
          .advance = advance,
          .repeat_change = repeat_change};
}

}  // namespace berm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace berm {

HWY_EXPORT(kernels_for_target);

GrainKernels grain_kernels() { return HWY_DYNAMIC_DISPATCH(kernels_for_target)(); }

}  // namespace berm
#endif
