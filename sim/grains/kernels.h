#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/grains/grain_set.h"
#include "sim/grains/neighbour_grid.h"

namespace berm {

/// The kernels work on two vectors at a time, so that one's results are not waited for.
inline constexpr std::size_t block_lanes = 2 * widest_vector;

/// One value for each contact of a block. No two contacts of a block share a grain, so a block
/// gives the same bits however many of them a vector takes at once.
template <class Value>
using Lanes = std::array<Value, block_lanes>;

/// A contact's impulse on its first grain in one substep, and its geometry.
struct alignas(64) ContactLanes {
  Lanes<float> impulse_x, impulse_y, impulse_z;
  Lanes<float> normal_x, normal_y, normal_z;
  Lanes<float> gap_m;
  Lanes<float> friction;
};

struct alignas(64) PairBlock {
  Lanes<Offset> first, second;
  ContactLanes contact;
  Lanes<float> mass_kg;
  Lanes<float> pull_n_s;
  Lanes<Offset> recalled;  ///< Where the memory has its last impulse.
  Lanes<Offset> number;    ///< In its slab's PairList.
};

/// Grains against planes that move at a steady velocity through the step.
struct alignas(64) WallBlock {
  Lanes<Offset> grain;
  ContactLanes contact;
  Lanes<float> offset_m;  ///< Of the plane along its normal, at the start of the step.
  Lanes<float> velocity_x, velocity_y, velocity_z;
  Lanes<float> sum_x, sum_y, sum_z;  ///< Of the impulses of all substeps.
};

/// A contact as a damped spring, integrated implicitly (Catto's soft constraint).
struct Softness {
  float substep_s;
  float bias_per_s;
  float mass_scale;
  float impulse_scale;
  float push_out_m_s;  ///< Overlapping grains part no faster than this.
  float pull_range_m;
};

/// The grains near each other in one slab, ordered by their first.
struct PairList {
  std::size_t count = 0;
  std::vector<std::uint32_t> first, second;
  std::vector<std::uint32_t> start;  ///< Of the pairs of each of the slab's grains.
};

/// Contacts of one colour share no grain. A grain with more neighbours than there are colours can
/// only be deep inside others; its further contacts get this one, and wait for a later step.
inline constexpr std::uint32_t no_colour = 32;
using ColourCounts = std::array<std::uint32_t, no_colour + 1>;

/// A pair on its way to a block. Its grains are in the order that they had in the last step.
struct ColouredPair {
  std::uint32_t first, second;
  std::uint32_t recalled;
  std::uint32_t colour;
};

/// The pairs of the last step and their impulses, from which the next starts.
struct PairMemory {
  std::vector<std::uint32_t> start;   ///< Of each grain's pairs, and then the end of the last's.
  std::vector<std::uint32_t> second;  ///< Padded.
  std::vector<Record> impulses;       ///< Ends with a zero, for pairs that are new.

  template <class Archive>
  void serialize(Archive& archive) {
    archive(start, second, impulses);
  }
};

/// The inner loops of the grain solver, compiled for each vector width.
struct GrainKernels {
  void (*find_pairs)(const NeighbourGrid& grid, GrainRange range, PairList& pairs);
  /// `used` has a zero for each grain that the pairs touch, from `first_grain` on.
  ColourCounts (*colour_pairs)(const PairMemory& memory, const GrainSet& grains,
                               const PairList& pairs, std::uint32_t first_grain,
                               std::uint32_t* used, ColouredPair* coloured);

  // A step is: start, then for each substep solve, advance and relax. Relaxing takes out the speed
  // that solving put in to part overlapping grains, and measures the contacts for the next solve.
  void (*start_pairs)(std::span<PairBlock> blocks, GrainSet& grains, const Softness& soft,
                      const PairMemory& memory);
  void (*solve_pairs)(std::span<PairBlock> blocks, GrainSet& grains, const Softness& soft);
  void (*relax_pairs)(std::span<PairBlock> blocks, GrainSet& grains, const Softness& soft);
  /// Writes each pair's impulse on its earlier grain, by its number.
  void (*remember_pairs)(std::span<const PairBlock> blocks, Record* impulses);
  void (*start_walls)(std::span<WallBlock> blocks, GrainSet& grains);
  void (*solve_walls)(std::span<WallBlock> blocks, GrainSet& grains, const Softness& soft);
  void (*relax_walls)(std::span<WallBlock> blocks, GrainSet& grains, const Softness& soft,
                      float elapsed_s);
  void (*advance)(GrainSet& grains, GrainRange range, float substep_s);
  /// Gives each grain the same change of velocity as in the last substep. That applies gravity and
  /// every contact's impulse again without visiting the contacts.
  void (*repeat_change)(GrainSet& grains, GrainRange range, Record* speeds_before);
};

/// Those for the widest vectors that this processor has.
GrainKernels grain_kernels();

}  // namespace berm
