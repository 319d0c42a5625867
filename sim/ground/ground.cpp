#include "sim/ground/ground.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "sim/ground/cells.h"
#include "sim/ground/strength.h"

namespace berm {
namespace {

/// The site's floor, below the surveyed surface. It keeps a column's grams within 32 bits.
constexpr double deepest_cut_m = 100;

constexpr int block_shift = 2;
constexpr int block_side = 1 << block_shift;

Cell block_of(Cell cell) { return {cell.x >> block_shift, cell.y >> block_shift}; }

std::uint8_t to_byte(double share) {
  return static_cast<std::uint8_t>(std::lrint(std::clamp(share, 0.0, 1.0) * 255));
}

}  // namespace

Ground::Ground(Site site)
    : site_(std::move(site)),
      strata_(site_),
      soil_count_(site_.soils.size()),
      tile_columns_(grid().tile_columns()) {
  for (std::size_t soil = 0; soil < soil_count_; ++soil) {
    loose_m_per_g_[soil] =
        1 / (site_.soils[soil].loose_density_kg_m3() * grid().cell_area_m2() * 1000);
    bearing_factors_[soil] = {
        BearingFactors::of(Strength::of_bank(site_.soils[soil]).friction_rad),
        BearingFactors::of(Strength::of_loose(site_.soils[soil]).friction_rad)};
  }
  index_tiles();
}

double Ground::height_at(const Vec2& point_m) const {
  return interpolate(grid(), point_m, [this](Cell cell) { return height(cell); });
}

double Ground::highest_m(const Eigen::AlignedBox2d& area_m) const {
  const Cell low = grid().cell_at(area_m.min());
  const Cell high = grid().cell_at(area_m.max());
  float top_m = std::numeric_limits<float>::lowest();
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x)
      top_m = std::max(top_m, static_cast<float>(height({x, y})));
  }
  return top_m;
}

double Ground::highest_near_m(const Eigen::AlignedBox2d& area_m) const {
  const Cell low = block_of(grid().cell_at(area_m.min()));
  const Cell high = block_of(grid().cell_at(area_m.max()));
  float top_m = std::numeric_limits<float>::lowest();
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      std::optional<float>& summit_m = summits_m_[{x, y}];
      if (!summit_m) {
        const Cell first{x * block_side, y * block_side};
        const Cell last = first + Cell{block_side - 1, block_side - 1};
        summit_m = static_cast<float>(highest_m({grid().centre_m(first), grid().centre_m(last)}));
      }
      top_m = std::max(top_m, *summit_m);
    }
  }
  return top_m;
}

Vec3 Ground::normal_at(const Vec2& point_m) const {
  const Vec2 east(grid().cell_m / 2, 0);
  const Vec2 north(0, grid().cell_m / 2);
  return Vec3(height_at(point_m - east) - height_at(point_m + east),
              height_at(point_m - north) - height_at(point_m + north), grid().cell_m)
      .normalized();
}

Mix Ground::loose(Cell cell) const {
  Mix mix;
  if (const Tile* tile = find(cell)) {
    std::copy_n(&tile->loose_g[Grid::index_in_tile(cell) * soil_count_], soil_count_,
                mix.by_soil.begin());
  }
  return mix;
}

const Soil& Ground::surface_soil(Cell cell) const {
  const Tile* tile = find(cell);
  if (tile == nullptr) return site_.soils[strata_.empty() ? 0 : strata_.soil_at(0)];
  const int index = Grid::index_in_tile(cell);
  if (tile->surface->loose_m[index] > film_m || strata_.empty()) {
    return site_.soils[tile->surface->finish[index].soil];
  }
  return site_.soils[strata_.soil_at(strata_.depth_below(tile->columns[index].cut_g))];
}

double Ground::pressed_m(Cell cell) const {
  const Tile* tile = find(cell);
  if (tile == nullptr) return 0;
  const Column& column = tile->columns[Grid::index_in_tile(cell)];
  return std::max(0.0F, column.dent_m) + column.tamped_m;
}

Excavated Ground::cut_to(Cell cell, double z_m, const Imprint& imprint) {
  if (z_m >= height(cell)) return {};
  const double into_bank_m = bank_z(cell) - z_m;
  Excavated out{.soil = take_loose(cell, height(cell) - z_m)};
  Tile& tile = tile_to_change(cell);
  if (into_bank_m > 0 && !strata_.empty()) {
    Column& column = tile.columns[Grid::index_in_tile(cell)];
    // A dent is denser soil just under the surface, so it is the first to go.
    if (column.dent_m > 0) {
      column.dent_m = static_cast<float>(std::max(0.0, column.dent_m - into_bank_m));
    }
    const double depth_m = std::min(column.surveyed_z_m - column.dent_m - z_m, deepest_cut_m);
    const Grams cut = std::max<Grams>(column.cut_g, strata_.mass_above(depth_m));
    out.soil += strata_.between(column.cut_g, cut);
    out.from_bank = cut - column.cut_g;
    column.cut_g = static_cast<std::int32_t>(cut);
    if (out.from_bank > 0) undercut_.push_back(cell);
  }
  refresh(tile, cell, finish_of(imprint));
  return out;
}

Mix Ground::take_loose(Cell cell, double thickness_m) {
  const double cover_m = loose_m(cell);
  if (cover_m <= 0) return {};
  const double share = std::min(1.0, thickness_m / cover_m);
  Mix left = loose(cell);
  const Mix taken = left.split_off(share);
  if (taken.total() == 0) return taken;
  Tile& tile = tile_to_change(cell);
  const int index = Grid::index_in_tile(cell);
  for (std::size_t soil = 0; soil < soil_count_; ++soil) {
    tile.loose_g[index * soil_count_ + soil] = static_cast<std::int32_t>(left.by_soil[soil]);
  }
  tile.columns[index].tamped_m *= static_cast<float>(1 - share);
  refresh(tile, cell, {.mark = Mark::spoil, .marked_s = now_s_});
  return taken;
}

void Ground::add_loose(Cell cell, const Mix& soil) {
  if (soil.total() == 0) return;
  Tile& tile = tile_to_change(cell);
  std::int32_t* loose_g = &tile.loose_g[Grid::index_in_tile(cell) * soil_count_];
  for (std::size_t kind = 0; kind < soil_count_; ++kind) {
    loose_g[kind] += static_cast<std::int32_t>(soil.by_soil[kind]);
  }
  refresh(tile, cell, {.mark = Mark::spoil, .marked_s = now_s_});
}

[[gnu::flatten]] void Ground::add_loose(Cell cell, SoilId soil, Grams mass) {
  if (mass == 0) return;
  Tile& tile = tile_to_change(cell);
  tile.loose_g[Grid::index_in_tile(cell) * soil_count_ + soil] += static_cast<std::int32_t>(mass);
  refresh(tile, cell, {.mark = Mark::spoil, .marked_s = now_s_});
}

[[gnu::flatten]] void Ground::slide_loose(Cell from, double thickness_m,
                                          const std::array<Cell, 2>& to, double first_share) {
  const double share = std::min(1.0, thickness_m / loose_m(from));
  const std::span<const std::int32_t> cover_g = loose_g(from);
  std::array<std::array<std::int32_t, max_soils>, 3> changes_g;  // Of `from`, and then of `to`.
  std::array<bool, 3> changed{};
  for (std::size_t soil = 0; soil < soil_count_; ++soil) {
    const auto sliding_g = static_cast<std::int32_t>(std::lrint(cover_g[soil] * share));
    const auto first_g = static_cast<std::int32_t>(std::lrint(sliding_g * first_share));
    for (std::size_t end = 0;
         const std::int32_t change_g : {-sliding_g, first_g, sliding_g - first_g}) {
      changes_g[end][soil] = change_g;
      changed[end++] |= change_g != 0;
    }
  }
  for (std::size_t end = 0; end < changed.size(); ++end) {
    if (!changed[end]) continue;
    const Cell cell = end == 0 ? from : to[end - 1];
    Tile& tile = tile_to_change(cell);
    const int index = Grid::index_in_tile(cell);
    for (std::size_t soil = 0; soil < soil_count_; ++soil) {
      tile.loose_g[index * soil_count_ + soil] += changes_g[end][soil];
    }
    if (end == 0) tile.columns[index].tamped_m *= static_cast<float>(1 - share);
    refresh(tile, cell, {.mark = Mark::spoil, .marked_s = now_s_});
  }
}

void Ground::tamp(Cell cell, double z_m, const Imprint& imprint) {
  const double excess_m = std::max(0.0, height(cell) - z_m);
  const Mix cover = loose(cell);
  double voids_m = 0;
  for (std::size_t soil = 0; soil < soil_count_; ++soil) {
    voids_m += static_cast<double>(cover.by_soil[soil]) * loose_m_per_g_[soil] *
               std::max(0.0, 1 - 1 / site_.soils[soil].swell);
  }
  Tile& tile = tile_to_change(cell);
  float& tamped_m = tile.columns[Grid::index_in_tile(cell)].tamped_m;
  tamped_m = static_cast<float>(std::min(voids_m, tamped_m + excess_m));
  refresh(tile, cell, finish_of(imprint));
}

void Ground::press(Cell cell, double z_m, const Imprint& imprint) {
  tamp(cell, z_m, imprint);
  const double excess_m = height(cell) - z_m;
  if (excess_m <= 0 || strata_.empty()) return;
  Tile& tile = tile_to_change(cell);
  tile.columns[Grid::index_in_tile(cell)].dent_m += static_cast<float>(excess_m);
  refresh(tile, cell, finish_of(imprint));
}

void Ground::heave(Cell cell, double rise_m) {
  if (strata_.empty()) return;
  Tile& tile = tile_to_change(cell);
  const int index = Grid::index_in_tile(cell);
  tile.columns[index].dent_m -= static_cast<float>(rise_m);
  refresh(tile, cell, tile.surface->finish[index]);
}

void Ground::set_time(Step step) {
  now_s_ = static_cast<std::uint16_t>(
      std::min<Step>(step / steps_per_second, std::numeric_limits<std::uint16_t>::max()));
}

void Ground::unsettle_all() {
  for (const Tile& tile : tiles_) {
    const Cell first = grid().first_cell(tile.number);
    for (int index = 0; index < tile_cells; ++index) {
      unsettle(first + Cell{index % tile_side, index / tile_side});
    }
  }
}

void Ground::take_unsettled(std::vector<Cell>& cells, std::size_t most) {
  const auto end =
      unsettled_.begin() + static_cast<std::ptrdiff_t>(std::min(most, unsettled_.size()));
  cells.assign(unsettled_.begin(), end);
  unsettled_.erase(unsettled_.begin(), end);
  for (const Cell cell : cells) tile_for(cell).columns[Grid::index_in_tile(cell)].unsettled = false;
}

void Ground::take_undercut(std::vector<Cell>& cells) {
  cells.clear();
  cells.swap(undercut_);
}

Grams Ground::loose_total() const { return recount().loose; }

Grams Ground::bank_removed() const { return recount().bank_removed; }

Surface Ground::surface() const {
  Surface surface;
  for (const Tile& tile : tiles_) {
    tile.shared = true;
    surface.emplace(tile.number, tile.surface);
  }
  return surface;
}

[[gnu::noinline]] Ground::Tile& Ground::add_tile(int number) {
  slots_[number] = static_cast<int>(tiles_.size());
  Tile& tile = tiles_.emplace_back();
  tile.number = number;
  surfaces_[number] = tile.surface.get();
  tile.columns.resize(tile_cells);
  tile.loose_g.resize(tile_cells * soil_count_);
  const Cell first = grid().first_cell(number);
  for (int index = 0; index < tile_cells; ++index) {
    tile.surface->z_m[index] = tile.columns[index].surveyed_z_m =
        relief_z(first + Cell{index % tile_side, index / tile_side});
  }
  return tile;
}

inline Ground::Tile& Ground::tile_to_change(Cell cell) {
  Tile& tile = tile_for(cell);
  if (std::exchange(tile.shared, false)) {
    tile.surface = std::make_shared<SurfaceTile>(*tile.surface);
    surfaces_[tile.number] = tile.surface.get();
  }
  if (std::exchange(tile.counted, false)) uncounted_.push_back(slots_[tile.number]);
  ++revision_;
  return tile;
}

void Ground::index_tiles() {
  slots_.assign(static_cast<std::size_t>(grid().tile_columns()) * grid().tile_rows(), -1);
  surfaces_.assign(slots_.size(), nullptr);
  uncounted_.clear();
  totals_ = {};
  summits_m_.clear();
  const auto is_inside = [&](Cell cell) { return grid().contains(cell); };
  const auto fits = [&](const Tile& tile) {
    return tile.number >= 0 && tile.number < std::ssize(slots_) &&
           tile.columns.size() == tile_cells && tile.loose_g.size() == tile_cells * soil_count_ &&
           std::ranges::min(tile.loose_g) >= 0;
  };
  if (!std::ranges::all_of(tiles_, fits) || !std::ranges::all_of(unsettled_, is_inside) ||
      !std::ranges::all_of(undercut_, is_inside)) {
    throw std::invalid_argument("the saved state is of other ground");
  }
  for (int slot = 0; Tile & tile : tiles_) {
    tile.counted = false;
    tile.totals = {};
    uncounted_.push_back(slot);
    surfaces_[tile.number] = tile.surface.get();
    slots_[tile.number] = slot++;
  }
}

Finish Ground::finish_of(const Imprint& imprint) const {
  return {.mark = imprint.mark,
          .heading = static_cast<std::uint8_t>(std::lrint(imprint.heading_rad * 128 / pi)),
          .across = to_byte(imprint.across),
          .marked_s = now_s_};
}

void Ground::refresh(Tile& tile, Cell cell, Finish finish) {
  const int index = Grid::index_in_tile(cell);
  const Column& column = tile.columns[index];
  const std::int32_t* loose_g = &tile.loose_g[index * soil_count_];
  double cover_m = 0;
  std::int32_t most_g = 0;
  std::int32_t next_g = 0;
  for (SoilId soil = 0; soil < static_cast<SoilId>(soil_count_); ++soil) {
    cover_m += loose_g[soil] * loose_m_per_g_[soil];
    if (loose_g[soil] > most_g) {
      next_g = std::exchange(most_g, loose_g[soil]);
      finish.second_soil = std::exchange(finish.soil, soil);
    } else if (loose_g[soil] > next_g) {
      next_g = loose_g[soil];
      finish.second_soil = soil;
    }
  }
  if (next_g > 0) finish.second_share = to_byte(next_g / (static_cast<double>(most_g) + next_g));
  cover_m = std::max(0.0, cover_m - column.tamped_m);

  SurfaceTile& surface = *tile.surface;
  const float was_m = surface.z_m[index];
  surface.loose_m[index] = static_cast<float>(cover_m);
  surface.z_m[index] = static_cast<float>(column.surveyed_z_m - strata_.depth_below(column.cut_g) -
                                          column.dent_m + cover_m);
  surface.finish[index] = finish;
  if (surface.z_m[index] == was_m) return;
  summits_m_[block_of(cell)].reset();
  unsettle(tile, cell);
  if (surface.z_m[index] > was_m) return;
  if (is_inland(cell)) {
    for (const Cell side : sides) unsettle(tile, cell + side);
  } else {
    for (const Cell side : sides) unsettle(cell + side);
  }
}

void Ground::unsettle(Cell cell) {
  if (grid().contains(cell) && find(cell) != nullptr) unsettle(tile_for(cell), cell);
}

// A cell of a tile that lies off the grid never has a cover.
inline void Ground::unsettle(Tile& tile, Cell cell) {
  const int index = Grid::index_in_tile(cell);
  bool& queued = tile.columns[index].unsettled;
  if (queued || tile.surface->loose_m[index] <= 0) return;
  queued = true;
  unsettled_.push_back(cell);
}

const Ground::Totals& Ground::recount() const {
  for (const int slot : uncounted_) {
    const Tile& tile = tiles_[slot];
    Totals now{.loose = std::reduce(tile.loose_g.begin(), tile.loose_g.end(), Grams{0},
                                    std::plus<Grams>())};
    for (const Column& column : tile.columns) now.bank_removed += column.cut_g;
    totals_.loose += now.loose - tile.totals.loose;
    totals_.bank_removed += now.bank_removed - tile.totals.bank_removed;
    tile.totals = now;
    tile.counted = true;
  }
  uncounted_.clear();
  return totals_;
}

}  // namespace berm
