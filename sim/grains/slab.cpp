#include "sim/grains/slab.h"

#include <algorithm>
#include <span>
#include <utility>

namespace berm {
namespace {

/// Lays colours out one after another, each starting a new block, and turns each count into the
/// first slot of its colour; slots count lanes through the blocks. Calls `pad(block, lane)` for
/// each unused slot. Contacts with no colour get none.
template <class Block, class Pad>
void lay_out(ColourCounts& counts, std::vector<Block>& blocks, Pad pad) {
  const auto blocks_for = [](std::uint32_t count) {
    return (count + block_lanes - 1) / block_lanes;
  };
  std::size_t needed = 0;
  for (std::uint32_t colour = 0; colour < no_colour; ++colour) needed += blocks_for(counts[colour]);
  blocks.resize(needed);
  std::uint32_t slot = 0;
  for (std::uint32_t colour = 0; colour < no_colour; ++colour) {
    slot += std::exchange(counts[colour], slot);
    for (; slot % block_lanes != 0; ++slot) pad(blocks[slot / block_lanes], slot % block_lanes);
  }
}

constexpr std::uint32_t no_slot = std::numeric_limits<std::uint32_t>::max();

void set_lane(Lanes<float>& x, Lanes<float>& y, Lanes<float>& z, std::size_t lane,
              const Vec3f& value) {
  x[lane] = value.x();
  y[lane] = value.y();
  z[lane] = value.z();
}

Vec3f impulse_in(const ContactLanes& contact, std::size_t lane) {
  return {contact.impulse_x[lane], contact.impulse_y[lane], contact.impulse_z[lane]};
}

Vec3f recall_wall(const WallMemory& memory, std::uint32_t solved_as, const WallContact& wall) {
  if (solved_as >= memory.first.size()) return Vec3f::Zero();
  for (std::int32_t at = memory.first[solved_as]; at >= 0; at = memory.entries[at].next) {
    const WallMemory::Entry& entry = memory.entries[at];
    if (entry.owner == wall.owner && entry.part == wall.part) return entry.impulse;
  }
  return Vec3f::Zero();
}

}  // namespace

void Slab::open(const GrainSet& grains, GrainRange slab, std::uint32_t spare) {
  range = slab;
  spare_ = spare;
  speeds_before.assign(grains.speeds.begin() + range.begin, grains.speeds.begin() + range.end);
}

void Slab::pack_pairs(const GrainKernels& kernels, const NeighbourGrid& grid,
                      const GrainSet& grains, std::uint32_t reach_end, const PairMemory& memory) {
  // Only for their storage.
  thread_local std::vector<std::uint32_t> used;
  thread_local std::vector<ColouredPair> coloured;
  kernels.find_pairs(grid, range, pairs_);
  used.assign(reach_end - range.begin, 0);
  if (coloured.size() < pairs_.count) coloured.resize(pairs_.count);
  ColourCounts slots =
      kernels.colour_pairs(memory, grains, pairs_, range.begin, used.data(), coloured.data());
  const auto count = static_cast<std::uint32_t>(pairs_.count);
  const auto place = [](PairBlock& block, std::size_t lane, const ColouredPair& pair,
                        std::uint32_t number) {
    block.first[lane] = offset_of(pair.first);
    block.second[lane] = offset_of(pair.second);
    block.recalled[lane] = offset_of(pair.recalled);
    block.number[lane] = offset_of(number);
  };
  const ColouredPair idle{spare_, spare_, static_cast<std::uint32_t>(memory.impulses.size() - 1),
                          0};
  lay_out(slots, pair_blocks,
          [&](PairBlock& block, std::size_t lane) { place(block, lane, idle, count); });
  has_uncoloured_ = slots[no_colour] > 0;
  PairBlock* blocks = pair_blocks.data();
  for (std::uint32_t number = 0; const ColouredPair pair : std::span(coloured).first(count)) {
    if (pair.colour != no_colour) {
      const std::uint32_t slot = slots[pair.colour]++;
      place(blocks[slot / block_lanes], slot % block_lanes, pair, number);
    }
    ++number;
  }
}

void Slab::pack_walls(const GrainSet& grains, std::span<const WallContact> walls,
                      const WallMemory& memory) {
  std::vector<std::uint32_t> per_grain(range.end - range.begin);
  wall_slots_.resize(walls.size());
  ColourCounts slots{};
  for (std::size_t index = 0; index < walls.size(); ++index) {
    wall_slots_[index] = std::min(per_grain[walls[index].grain - range.begin]++, no_colour);
    ++slots[wall_slots_[index]];
  }
  wall_blocks.clear();
  lay_out(slots, wall_blocks,
          [this](WallBlock& block, std::size_t lane) { block.grain[lane] = offset_of(spare_); });
  for (std::size_t index = 0; index < walls.size(); ++index) {
    const WallContact& wall = walls[index];
    std::uint32_t& slot = wall_slots_[index];
    slot = slot == no_colour ? no_slot : slots[slot]++;
    if (slot == no_slot) continue;
    WallBlock& block = wall_blocks[slot / block_lanes];
    ContactLanes& contact = block.contact;
    const std::size_t lane = wall_slots_[index] % block_lanes;
    block.grain[lane] = offset_of(wall.grain);
    block.offset_m[lane] = wall.normal.dot(grains.places[wall.grain].xyz()) - wall.distance_m;
    contact.friction[lane] = wall.friction;
    set_lane(contact.normal_x, contact.normal_y, contact.normal_z, lane, wall.normal);
    set_lane(block.velocity_x, block.velocity_y, block.velocity_z, lane, wall.velocity_m_s);
    set_lane(contact.impulse_x, contact.impulse_y, contact.impulse_z, lane,
             recall_wall(memory, grains.tags[wall.grain].solved_as, wall));
  }
}

void Slab::remember(const GrainKernels& kernels, std::span<WallContact> walls,
                    ContactMemory& memory) const {
  remember_pairs(kernels, memory);
  remember_walls(walls, memory.walls);
}

void Slab::remember_pairs(const GrainKernels& kernels, ContactMemory& memory) const {
  // It takes one more than it has, for unused lanes to write to.
  const std::uint32_t offset = memory.add_pairs(static_cast<std::uint32_t>(pairs_.count) + 1);
  std::ranges::transform(pairs_.start, memory.pairs.start.begin() + range.begin,
                         [offset](std::uint32_t start) { return offset + start; });
  // No grain pairs with the very first, which is the earlier of any two.
  *std::copy_n(pairs_.second.begin(), pairs_.count, memory.pairs.second.begin() + offset) = 0;
  Record* impulses = &memory.pairs.impulses[offset];
  if (has_uncoloured_) std::fill_n(impulses, pairs_.count, Record{});
  impulses[pairs_.count] = {};  // There may be no unused lane, and this is part of the saved state.
  kernels.remember_pairs(pair_blocks, impulses);
}

void Slab::remember_walls(std::span<WallContact> walls, WallMemory& memory) const {
  std::fill(memory.first.begin() + range.begin, memory.first.begin() + range.end, -1);
  for (std::size_t index = 0; index < walls.size(); ++index) {
    WallContact& wall = walls[index];
    Vec3f impulse = Vec3f::Zero();
    if (wall_slots_[index] != no_slot) {
      const WallBlock& block = wall_blocks[wall_slots_[index] / block_lanes];
      const std::size_t lane = wall_slots_[index] % block_lanes;
      impulse = impulse_in(block.contact, lane);
      wall.force_n = Vec3f(block.sum_x[lane], block.sum_y[lane], block.sum_z[lane]) *
                     static_cast<float>(steps_per_second);
      wall.gap_m = block.contact.gap_m[lane];
    }
    const auto entry = static_cast<std::int32_t>(memory.entries.size());
    memory.entries.push_back(
        {wall.owner, wall.part, std::exchange(memory.first[wall.grain], entry), impulse});
  }
}

}  // namespace berm
