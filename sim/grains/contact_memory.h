#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "sim/grains/kernels.h"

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

/// The impulses of one step, from which the next starts. Slabs are added to it in order.
struct ContactMemory {
  /// Makes it ready for this many grains. Its arrays keep their length, as clearing them is dear.
  void open(std::size_t grains) {
    pairs.start.resize(std::max<std::size_t>(grains, 1) + 1);
    pairs.start.front() = 0;
    walls.first.resize(grains);
    walls.entries.clear();
    pair_count_ = 0;
  }

  /// Returns the number of the first.
  std::uint32_t add_pairs(std::uint32_t count) {
    if (pairs.impulses.size() < pair_count_ + count) {
      pairs.second.resize(pair_count_ + count);
      pairs.impulses.resize(pair_count_ + count);
    }
    return std::exchange(pair_count_, pair_count_ + count);
  }

  void close() {
    pairs.start.back() = pair_count_;
    pairs.second.resize(pair_count_);
    pairs.second.resize(pair_count_ + widest_vector, 0);
    pairs.impulses.resize(pair_count_ + 1);
    pairs.impulses.back() = {};
  }

  void scale(float by) {
    for (Record& impulse : pairs.impulses) impulse = Record::of(impulse.xyz() * by, 0);
    for (WallMemory::Entry& entry : walls.entries) entry.impulse *= by;
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(pairs, walls);
  }

  PairMemory pairs;
  WallMemory walls;

 private:
  std::uint32_t pair_count_ = 0;
};

}  // namespace berm
