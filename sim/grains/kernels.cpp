#include "sim/grains/kernels.h"

// The kernels need vectors of a size known when compiling. SSSE3 adds nothing to SSE4's reach.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_RVV | HWY_SSSE3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/grains/kernels.cpp"
#include <hwy/foreach_target.h>

#include "sim/grains/pair_search-inl.h"
#include "sim/grains/records-inl.h"

// Only operations that IEEE 754 rounds exactly are used, lane by lane: no fused multiply-add,
// reciprocal estimate or sum across lanes. That is what makes every target agree to the bit.

HWY_BEFORE_NAMESPACE();
namespace berm::HWY_NAMESPACE {

/// Keeps a square root from reaching zero, in m2 or (N s)2.
constexpr float tiny = 1e-20F;

/// The part of a block that one vector takes.
struct Slice {
  std::size_t lane;

  [[nodiscard]] HWY_INLINE Floats load(const Lanes<float>& from) const {
    return hn::Load(floats, &from[lane]);
  }
  [[nodiscard]] HWY_INLINE Triples load(const Lanes<float>& x, const Lanes<float>& y,
                                        const Lanes<float>& z) const {
    return {load(x), load(y), load(z)};
  }
  HWY_INLINE void store(Floats value, Lanes<float>& to) const {
    hn::Store(value, floats, &to[lane]);
  }
  HWY_INLINE void store(const Triples& value, Lanes<float>& x, Lanes<float>& y,
                        Lanes<float>& z) const {
    store(value.x, x);
    store(value.y, y);
    store(value.z, z);
  }
  [[nodiscard]] HWY_INLINE Triples impulse(const ContactLanes& contact) const {
    return load(contact.impulse_x, contact.impulse_y, contact.impulse_z);
  }
  [[nodiscard]] HWY_INLINE Triples normal(const ContactLanes& contact) const {
    return load(contact.normal_x, contact.normal_y, contact.normal_z);
  }
};

enum class Pass { start, solve, relax };

/// Brings a contact's impulse up to date, and returns the change. Friction is clamped to a disc.
template <Pass pass>
HWY_INLINE Triples update_impulse(Slice slice, ContactLanes& contact, const Triples& velocity,
                                  Floats mass, Floats pull, const Softness& soft) {
  const Triples impulse = slice.impulse(contact);
  const Triples normal = slice.normal(contact);
  const Floats gap = slice.load(contact.gap_m);
  const Floats zero = hn::Zero(floats);
  const Floats pressing = dot(impulse, normal);
  const Floats parting = dot(velocity, normal);
  const Floats rigid = pressing - mass * parting;

  // Across a gap, only the speed that would close it within the substep is taken away.
  Floats next = rigid - mass * hn::Max(gap, zero) * splat(1 / soft.substep_s);
  if constexpr (pass == Pass::solve) {
    const Floats bias = hn::Max(gap * splat(soft.bias_per_s), splat(-soft.push_out_m_s));
    const Floats sprung =
        pressing * splat(1 - soft.impulse_scale) - mass * splat(soft.mass_scale) * (parting + bias);
    next = hn::IfThenElse(hn::Lt(gap, zero), sprung, next);
  }
  pull = hn::IfThenElseZero(hn::Lt(gap, splat(soft.pull_range_m)), pull);
  const Floats grip = hn::Max(next + pull, zero);

  const Triples sticking = subtract(subtract(impulse, scale(velocity, mass)), scale(normal, rigid));
  const Floats slip = hn::Min(splat(1), slice.load(contact.friction) * grip /
                                            hn::Sqrt(dot(sticking, sticking) + splat(tiny)));
  const Triples updated = add(scale(normal, grip - pull), scale(sticking, slip));
  slice.store(updated, contact.impulse_x, contact.impulse_y, contact.impulse_z);
  return subtract(updated, impulse);
}

HWY_INLINE void measure_pairs(Slice slice, PairBlock& block, const float* places) {
  const Records a = load_records(places, &block.first[slice.lane]);
  const Records b = load_records(places, &block.second[slice.lane]);
  const Triples apart = subtract(a.xyz, b.xyz);
  const Floats distance = hn::Sqrt(dot(apart, apart) + splat(tiny));
  ContactLanes& contact = block.contact;
  slice.store(scale(apart, splat(1) / distance), contact.normal_x, contact.normal_y,
              contact.normal_z);
  slice.store(distance - a.w - b.w, contact.gap_m);
}

HWY_INLINE void blend_grips(Slice slice, PairBlock& block, const float* grips, float substep_s) {
  const Records a = load_records(grips, &block.first[slice.lane]);
  const Records b = load_records(grips, &block.second[slice.lane]);
  slice.store((a.xyz.x + b.xyz.x) * splat(0.5F), block.contact.friction);
  const Floats pull_n =
      hn::IfThenElse(hn::Eq(a.xyz.z, b.xyz.z), hn::Min(a.w, b.w), hn::Min(a.xyz.y, b.xyz.y));
  slice.store(pull_n * splat(substep_s), block.pull_n_s);
}

template <Pass pass>
void pair_pass(std::span<PairBlock> blocks, GrainSet& grains, const Softness& softness) {
  const Softness soft = softness;
  const float* places = &grains.places[0].x;
  const float* grips = &grains.grips[0].friction;
  float* speeds = &grains.speeds[0].x;
  for (PairBlock& block : blocks) {
    for (Slice slice{0}; slice.lane < widest_vector; slice.lane += lane_count) {
      if constexpr (pass != Pass::solve) measure_pairs(slice, block, places);
      const Records a = load_records(speeds, &block.first[slice.lane]);
      const Records b = load_records(speeds, &block.second[slice.lane]);
      Triples change = slice.impulse(block.contact);
      if constexpr (pass == Pass::start) {
        blend_grips(slice, block, grips, soft.substep_s);
        slice.store(splat(1) / (a.w + b.w), block.mass_kg);
      } else {
        change = update_impulse<pass>(slice, block.contact, subtract(a.xyz, b.xyz),
                                      slice.load(block.mass_kg), slice.load(block.pull_n_s), soft);
      }
      store_records({add(a.xyz, scale(change, a.w)), a.w}, speeds, &block.first[slice.lane]);
      store_records({subtract(b.xyz, scale(change, b.w)), b.w}, speeds, &block.second[slice.lane]);
    }
  }
}

template <Pass pass>
void wall_pass(std::span<WallBlock> blocks, GrainSet& grains, const Softness& soft,
               float elapsed_s) {
  const float* places = &grains.places[0].x;
  float* speeds = &grains.speeds[0].x;
  for (WallBlock& block : blocks) {
    for (Slice slice{0}; slice.lane < widest_vector; slice.lane += lane_count) {
      const Triples wall = slice.load(block.velocity_x, block.velocity_y, block.velocity_z);
      if constexpr (pass != Pass::solve) {
        const Records place = load_records(places, &block.grain[slice.lane]);
        const Floats along =
            dot(slice.normal(block.contact), subtract(place.xyz, scale(wall, splat(elapsed_s))));
        slice.store(along - slice.load(block.offset_m) - place.w, block.contact.gap_m);
      }
      const Records speed = load_records(speeds, &block.grain[slice.lane]);
      Triples change = slice.impulse(block.contact);
      if constexpr (pass != Pass::start) {
        change = update_impulse<pass>(slice, block.contact, subtract(speed.xyz, wall),
                                      splat(1) / speed.w, hn::Zero(floats), soft);
      }
      if constexpr (pass == Pass::relax) {
        slice.store(
            add(slice.load(block.sum_x, block.sum_y, block.sum_z), slice.impulse(block.contact)),
            block.sum_x, block.sum_y, block.sum_z);
      }
      store_records({add(speed.xyz, scale(change, speed.w)), speed.w}, speeds,
                    &block.grain[slice.lane]);
    }
  }
}

using Quad = Eigen::Map<Eigen::Array4f, Eigen::Aligned16>;

void advance(GrainSet& grains, GrainRange range, float substep_s) {
  const Eigen::Array4f time_s(substep_s, substep_s, substep_s, 0);
  Record* places = grains.places.data();
  Record* speeds = grains.speeds.data();
  for (std::uint32_t grain = range.begin; grain < range.end; ++grain) {
    Quad(&places[grain].x) += Quad(&speeds[grain].x) * time_s;
  }
}

void repeat_change(GrainSet& grains, GrainRange range, Record* speeds_before) {
  Record* speeds = grains.speeds.data();
  for (std::uint32_t grain = range.begin; grain < range.end; ++grain) {
    const Eigen::Array4f now = Quad(&speeds[grain].x);
    Quad(&speeds[grain].x) += now - Quad(&speeds_before[grain].x);
    Quad(&speeds_before[grain].x) = now;
  }
}

void start_walls(std::span<WallBlock> blocks, GrainSet& grains) {
  wall_pass<Pass::start>(blocks, grains, {}, 0);
}

void solve_walls(std::span<WallBlock> blocks, GrainSet& grains, const Softness& soft) {
  wall_pass<Pass::solve>(blocks, grains, soft, 0);
}

GrainKernels kernels_for_target() {
  return {.find_pairs = find_pairs,
          .recall_pairs = recall_pairs,
          .start_pairs = pair_pass<Pass::start>,
          .solve_pairs = pair_pass<Pass::solve>,
          .relax_pairs = pair_pass<Pass::relax>,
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
