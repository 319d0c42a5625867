#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>

#include "sim/core/soil.h"
#include "sim/frame/grid.h"

namespace berm {

/// What last shaped a cell's surface.
enum class Mark : std::uint8_t { none, cut, spoil, track, tamped, slip };

/// The finish of a cell: all that a picture needs besides its heights.
struct Finish {
  SoilId soil = 0;                ///< The largest part of the loose cover.
  SoilId second_soil = 0;         ///< The next largest.
  std::uint8_t second_share = 0;  ///< Of the two together, in 255ths.
  Mark mark = Mark::none;
  std::uint8_t heading = 0;  ///< Of the tool or track that left the mark, in 256ths of a turn.
  std::uint8_t across = 0;   ///< Where across its width, from its right, in 255ths.
  std::uint16_t marked_s = 0;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(soil, second_soil, second_share, mark, heading, across, marked_s);
  }
};

/// The visible state of one tile, indexed by Grid::index_in_tile.
struct SurfaceTile {
  std::array<float, tile_cells> z_m{};      ///< Top of the ground, loose cover included.
  std::array<float, tile_cells> loose_m{};  ///< Thickness of the loose cover.
  std::array<Finish, tile_cells> finish{};

  template <class Archive>
  void serialize(Archive& archive) {
    archive(z_m, loose_m, finish);
  }
};

/// The tiles that have been worked, by Grid::tile_of; the rest still follow the relief. Tiles are
/// copied on write, so one that has not changed between two frames keeps its address.
using Surface = std::map<int, std::shared_ptr<const SurfaceTile>>;

}  // namespace berm
