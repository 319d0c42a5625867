#pragma once

#include <span>
#include <vector>

#include "sim/grains/contact_memory.h"
#include "sim/grains/wall_contact.h"

namespace berm {

/// The contacts of one slab of grains, packed into blocks for the kernels.
struct Slab {
  /// `spare` is a grain that is not there, for unused lanes to point at.
  void open(const GrainSet& grains, GrainRange slab, std::uint32_t spare);
  /// `reach_end` is past the last grain that this slab's may touch.
  void pack_pairs(const GrainKernels& kernels, const NeighbourGrid& grid, const GrainSet& grains,
                  std::uint32_t reach_end, const PairMemory& memory);
  void pack_walls(const GrainSet& grains, std::span<const WallContact> walls,
                  const WallMemory& memory);
  /// Also writes each wall contact's results.
  void remember(const GrainKernels& kernels, std::span<WallContact> walls,
                ContactMemory& memory) const;

  GrainRange range;
  std::vector<PairBlock> pair_blocks;
  std::vector<WallBlock> wall_blocks;
  std::vector<Record> speeds_before;  ///< Of its own grains, as the last substep began.

 private:
  void remember_pairs(const GrainKernels& kernels, ContactMemory& memory) const;
  void remember_walls(std::span<WallContact> walls, WallMemory& memory) const;

  std::uint32_t spare_ = 0;
  PairList pairs_;
  bool has_uncoloured_ = false;
  std::vector<std::uint32_t> wall_slots_;
};

}  // namespace berm
