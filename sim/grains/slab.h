#pragma once

#include <vector>

#include "sim/grains/kernels.h"
#include "sim/grains/wall_contact.h"

namespace berm {

/// The wall impulses of the last step, as a linked list for each grain.
struct WallMemory {
  struct Entry {
    std::uint16_t owner;
    std::uint16_t part;
    std::int32_t next;
    Vec3f impulse;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(owner, part, next, impulse);
    }
  };

  std::vector<std::int32_t> first;
  std::vector<Entry> entries;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(first, entries);
  }
};

/// The contacts of one slab of grains, packed into blocks for the kernels.
struct Slab {
  GrainRange range;
  std::uint32_t spare = 0;  ///< A grain that is not there, for unused lanes to point at.
  PairList pairs;
  std::vector<PairBlock> pair_blocks;
  std::vector<WallContact> walls;
  std::vector<WallBlock> wall_blocks;

  /// `reach_end` is past the last grain that this slab's may touch.
  void pack_pairs(const GrainKernels& kernels, const GrainSet& grains, std::uint32_t reach_end,
                  const PairMemory& memory);
  void pack_walls(const GrainSet& grains, const WallMemory& memory);

  /// How many of a memory's pairs it takes: one more than it has, for unused lanes to write to.
  [[nodiscard]] std::uint32_t pair_entries() const {
    return static_cast<std::uint32_t>(pairs.count) + 1;
  }
  /// Fills in this slab's part of a memory that already has its size.
  void remember_pairs(const GrainKernels& kernels, PairMemory& memory, std::uint32_t offset) const;
  /// Also writes each wall contact's results.
  void remember_walls(WallMemory& memory, std::uint32_t offset);

 private:
  std::vector<std::uint32_t> per_grain_;
  std::vector<ColouredPair> coloured_;
  bool has_uncoloured_ = false;
  std::vector<std::uint32_t> wall_slots_;
};

}  // namespace berm
