#include "scenarios/recording/ground_track.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace berm {
namespace {

/// A power of two, so that a height survives any number of trips through a float.
constexpr float height_units_per_m = 8192;

using CellValues = std::array<std::int64_t, 9>;

// `tile` lists the tiles that change and then those that are gone, each list ended by 0. `gap` is
// the distance from one changed cell to the next, ended by 0 for each tile.
namespace ground_column {
enum : std::size_t { tile, gap, values, end = values + CellValues().size() };
}

const SurfaceTile blank_tile;

CellValues values_of(const SurfaceTile& tile, int cell) {
  const auto units = [](float length_m) { return std::llrint(length_m * height_units_per_m); };
  const auto& [soil, second_soil, second_share, mark, heading, across, marked_s] =
      tile.finish[cell];
  return {units(tile.z_m[cell]),
          units(tile.loose_m[cell]),
          soil,
          second_soil,
          second_share,
          static_cast<int>(mark),
          heading,
          across,
          marked_s};
}

void set_values(SurfaceTile& tile, int cell, const CellValues& values) {
  const auto byte = [&](int i) { return static_cast<std::uint8_t>(values[i]); };
  tile.z_m[cell] = static_cast<float>(values[0]) / height_units_per_m;
  tile.loose_m[cell] = static_cast<float>(values[1]) / height_units_per_m;
  tile.finish[cell] = {byte(2),
                       byte(3),
                       byte(4),
                       static_cast<Mark>(byte(5)),
                       byte(6),
                       byte(7),
                       static_cast<std::uint16_t>(values[8])};
}

void put_tile(ColumnWriter& out, const SurfaceTile& before, const SurfaceTile& after) {
  int last = -1;
  for (int cell = 0; cell < tile_cells; ++cell) {
    if (before.z_m[cell] == after.z_m[cell] && before.loose_m[cell] == after.loose_m[cell] &&
        std::memcmp(&before.finish[cell], &after.finish[cell], sizeof(Finish)) == 0) {
      continue;
    }
    const CellValues was = values_of(before, cell);
    const CellValues now = values_of(after, cell);
    if (was == now) continue;
    out.put(ground_column::gap, cell - std::exchange(last, cell));
    for (std::size_t i = 0; i < now.size(); ++i)
      out.put(ground_column::values + i, now[i] - was[i]);
  }
  out.put(ground_column::gap, 0);
}

void get_tile(ColumnReader& in, SurfaceTile& tile, int soils) {
  int cell = -1;
  while (const int gap = in.get_index(ground_column::gap, tile_cells - cell)) {
    cell += gap;
    CellValues values = values_of(tile, cell);
    for (std::size_t i = 0; i < values.size(); ++i) values[i] += in.get(ground_column::values + i);
    set_values(tile, cell, values);
    const Finish& finish = tile.finish[cell];
    if (std::max(finish.soil, finish.second_soil) >= soils) damaged("a cell is of no soil");
  }
}

const SurfaceTile& tile_or_blank(const Surface& surface, int number) {
  const auto found = surface.find(number);
  return found == surface.end() ? blank_tile : *found->second;
}

}  // namespace

const std::size_t ground_columns = ground_column::end;

void put_ground_changes(ColumnWriter& out, const Surface& before, const Surface& after) {
  for (const auto& [number, tile] : after) {
    const SurfaceTile& was = tile_or_blank(before, number);
    if (&was == tile.get()) continue;
    out.put(ground_column::tile, number + 1);
    put_tile(out, was, *tile);
  }
  out.put(ground_column::tile, 0);
  for (const auto& [number, tile] : before) {
    if (!after.contains(number)) out.put(ground_column::tile, number + 1);
  }
  out.put(ground_column::tile, 0);
}

void get_ground_changes(ColumnReader& in, Surface& surface, const Grid& grid, int soils) {
  const auto next_tile = [&] {
    return in.get_index(ground_column::tile, grid.tile_columns() * grid.tile_rows() + 1) - 1;
  };
  for (int number = next_tile(); number >= 0; number = next_tile()) {
    auto tile = std::make_shared<SurfaceTile>(tile_or_blank(surface, number));
    get_tile(in, *tile, soils);
    surface[number] = std::move(tile);
  }
  for (int number = next_tile(); number >= 0; number = next_tile()) surface.erase(number);
}

}  // namespace berm
