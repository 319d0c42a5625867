#include "sim/grains/slab.h"

#include <algorithm>
#include <bit>
#include <span>

namespace berm {
namespace {

/// Contacts of one colour share no grain. A grain with more neighbours than there are colours can
/// only be deep inside others; its further contacts wait for a later step.
constexpr std::uint32_t colour_count = 32;

/// Replaces each contact's colour by a slot, colour after colour, each starting a new block.
/// Contacts with no colour get slots in further blocks. Calls `pad(slot)` for each unused slot of
/// the blocks to be solved, after `resize(blocks)`, and returns how many those are.
template <class Resize, class Pad>
std::size_t assign_slots(std::span<std::uint32_t> colours, Resize resize, Pad pad) {
  std::array<std::uint32_t, colour_count + 1> counts{};
  for (const std::uint32_t colour : colours) ++counts[colour];
  std::array<std::uint32_t, colour_count + 2> starts{};
  for (std::uint32_t colour = 0; colour <= colour_count; ++colour) {
    starts[colour + 1] =
        starts[colour] + (counts[colour] + widest_vector - 1) / widest_vector * widest_vector;
  }
  resize(starts.back() / widest_vector);
  for (std::uint32_t colour = 0; colour < colour_count; ++colour) {
    for (auto slot = starts[colour] + counts[colour]; slot < starts[colour + 1]; ++slot) pad(slot);
  }
  const std::size_t solved = starts[colour_count] / widest_vector;
  for (std::uint32_t& colour : colours) colour = starts[colour]++;
  return solved;
}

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
  if (solved_as == GrainTag::unsolved) return Vec3f::Zero();
  for (std::int32_t at = memory.first[solved_as]; at >= 0; at = memory.entries[at].next) {
    const WallMemory::Entry& entry = memory.entries[at];
    if (entry.owner == wall.owner && entry.part == wall.part) return entry.impulse;
  }
  return Vec3f::Zero();
}

}  // namespace

void Slab::pack_pairs(const GrainKernels& kernels, const GrainSet& grains, std::uint32_t reach_end,
                      const PairMemory& memory) {
  per_grain_.assign(reach_end - range.begin, 0);
  pair_slots_.resize(pairs.count);
  const std::uint32_t* first = pairs.first.data();
  const std::uint32_t* second = pairs.second.data();
  const std::size_t count = pairs.count;
  const std::uint32_t begin = range.begin;
  for (std::size_t pair = 0; pair < count; ++pair) {
    std::uint32_t& first_used = per_grain_[first[pair] - begin];
    std::uint32_t& second_used = per_grain_[second[pair] - begin];
    const std::uint32_t used = first_used | second_used;
    const std::uint32_t lowest_free = ~used & (used + 1);
    first_used |= lowest_free;
    second_used |= lowest_free;
    pair_slots_[pair] = std::countr_one(used);
  }

  const auto place = [this](std::uint32_t slot, std::uint32_t a, std::uint32_t b) {
    pair_blocks[slot / widest_vector].first[slot % widest_vector] = a;
    pair_blocks[slot / widest_vector].second[slot % widest_vector] = b;
  };
  const std::size_t solved = assign_slots(
      pair_slots_, [this](std::size_t blocks) { pair_blocks.resize(blocks); },
      [&](std::uint32_t slot) {
        place(slot, spare, spare);
        ContactLanes& contact = pair_blocks[slot / widest_vector].contact;
        set_lane(contact.impulse_x, contact.impulse_y, contact.impulse_z, slot % widest_vector,
                 Vec3f::Zero());
      });
  for (std::size_t pair = 0; pair < count; ++pair)
    place(pair_slots_[pair], first[pair], second[pair]);
  kernels.recall_pairs(memory, grains, pairs, pair_slots_.data(), pair_blocks.data());
  pair_blocks.resize(solved);
}

void Slab::pack_walls(const GrainSet& grains, const WallMemory& memory) {
  per_grain_.assign(range.end - range.begin, 0);
  wall_slots_.clear();
  for (const WallContact& wall : walls) {
    wall_slots_.push_back(std::min(per_grain_[wall.grain - range.begin]++, colour_count));
  }
  const std::size_t solved = assign_slots(
      wall_slots_, [this](std::size_t blocks) { wall_blocks.assign(blocks, {}); },
      [this](std::uint32_t slot) {
        wall_blocks[slot / widest_vector].grain[slot % widest_vector] = spare;
      });
  for (std::size_t index = 0; index < walls.size(); ++index) {
    const WallContact& wall = walls[index];
    WallBlock& block = wall_blocks[wall_slots_[index] / widest_vector];
    ContactLanes& contact = block.contact;
    const std::size_t lane = wall_slots_[index] % widest_vector;
    block.grain[lane] = wall.grain;
    block.offset_m[lane] = wall.normal.dot(grains.places[wall.grain].xyz()) - wall.distance_m;
    contact.friction[lane] = wall.friction;
    set_lane(contact.normal_x, contact.normal_y, contact.normal_z, lane, wall.normal);
    set_lane(block.velocity_x, block.velocity_y, block.velocity_z, lane, wall.velocity_m_s);
    set_lane(contact.impulse_x, contact.impulse_y, contact.impulse_z, lane,
             recall_wall(memory, grains.tags[wall.grain].solved_as, wall));
  }
  wall_blocks.resize(solved);
}

void Slab::remember_pairs(PairMemory& memory, std::uint32_t offset) const {
  std::uint32_t* start = memory.start.data();
  Record* impulses = &memory.impulses[offset];
  const auto count = static_cast<std::uint32_t>(pairs.count);
  const std::size_t solved = pair_blocks.size();
  std::copy_n(pairs.second.begin(), count, memory.second.begin() + offset);
  std::fill(start + range.begin, start + range.end, offset + count);
  for (std::uint32_t pair = count; pair-- > 0;) {
    start[pairs.first[pair]] = offset + pair;
    const std::size_t block = pair_slots_[pair] / widest_vector;
    impulses[pair] =
        block < solved
            ? Record::of(impulse_in(pair_blocks[block].contact, pair_slots_[pair] % widest_vector),
                         0)
            : Record{};
  }
  // A grain with no pairs starts where the next one does.
  for (std::uint32_t grain = range.end - 1; grain-- > range.begin;) {
    start[grain] = std::min(start[grain], start[grain + 1]);
  }
}

void Slab::remember_walls(WallMemory& memory, std::uint32_t offset) {
  std::fill(memory.first.begin() + range.begin, memory.first.begin() + range.end, -1);
  for (std::size_t index = 0; index < walls.size(); ++index) {
    WallContact& wall = walls[index];
    Vec3f impulse = Vec3f::Zero();
    if (wall_slots_[index] / widest_vector < wall_blocks.size()) {
      const WallBlock& block = wall_blocks[wall_slots_[index] / widest_vector];
      const std::size_t lane = wall_slots_[index] % widest_vector;
      impulse = impulse_in(block.contact, lane);
      wall.force_n = Vec3f(block.sum_x[lane], block.sum_y[lane], block.sum_z[lane]) *
                     static_cast<float>(steps_per_second);
      wall.gap_m = block.contact.gap_m[lane];
    }
    memory.entries[offset + index] = {wall.owner, wall.part, memory.first[wall.grain], impulse};
    memory.first[wall.grain] = static_cast<std::int32_t>(offset + index);
  }
}

}  // namespace berm
