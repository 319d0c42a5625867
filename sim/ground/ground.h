#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "sim/frame/scene.h"
#include "sim/ground/bearing_factors.h"
#include "sim/ground/cell_map.h"
#include "sim/ground/cells.h"
#include "sim/ground/mix.h"
#include "sim/ground/strata.h"

namespace berm {

/// The mark that a tool or track leaves on a cell.
struct Imprint {
  Mark mark = Mark::none;
  double heading_rad = 0;
  double across = 0;  ///< Where across its width, 0 on its right to 1 on its left.
};

/// What came out of a cell.
struct Excavated {
  Mix soil;
  Grams from_bank = 0;
};

/// A sparse, tiled heightfield of bank under a cover of loose soil. Masses are the state, and
/// heights follow from them. A tile exists only once it has been changed. The site is one Ground
/// and a truck's bed is another. Every Cell passed in must lie on the grid.
class Ground {
 public:
  /// A film of loose soil thinner than this does not hide the bank from a track or a grain.
  static constexpr double film_m = 0.01;

  explicit Ground(Site site);

  [[nodiscard]] const Site& site() const { return site_; }
  [[nodiscard]] const Grid& grid() const { return site_.grid; }
  [[nodiscard]] const Strata& strata() const { return strata_; }
  /// Of a soil of the site, loose or in the bank.
  [[nodiscard]] const BearingFactors& bearing_factors(SoilId soil, bool loose) const {
    return bearing_factors_[soil][loose ? 1 : 0];
  }

  [[nodiscard]] double height(Cell cell) const {
    const SurfaceTile* surface = surfaces_[tile_of(cell)];
    return surface != nullptr ? surface->z_m[Grid::index_in_tile(cell)] : relief_z(cell);
  }
  [[nodiscard]] double loose_m(Cell cell) const {
    const SurfaceTile* surface = surfaces_[tile_of(cell)];
    return surface != nullptr ? surface->loose_m[Grid::index_in_tile(cell)] : 0;
  }
  [[nodiscard]] double bank_z(Cell cell) const { return height(cell) - loose_m(cell); }
  [[nodiscard]] float surveyed_z(Cell cell) const {
    const Tile* tile = find(cell);
    return tile != nullptr ? tile->columns[Grid::index_in_tile(cell)].surveyed_z_m : relief_z(cell);
  }
  /// The highest cell that a rectangle touches.
  [[nodiscard]] double highest_m(const Eigen::AlignedBox2d& area_m) const;
  /// The same for a rectangle that may be up to three cells larger each way, at far less cost.
  [[nodiscard]] double highest_near_m(const Eigen::AlignedBox2d& area_m) const;
  /// How far the cell stands above its surveyed height.
  [[nodiscard]] double change_m(Cell cell) const {
    return find(cell) != nullptr ? height(cell) - surveyed_z(cell) : 0;
  }
  /// Of a cell, and of the four beside it in the order of `sides`.
  [[nodiscard]] std::pair<float, Eigen::Array4f> heights_around(Cell cell) const;
  /// Bilinear between the cells' centres, and level beyond the site.
  [[nodiscard]] double height_at(const Vec2& point_m) const;
  [[nodiscard]] Vec3 normal_at(const Vec2& point_m) const;

  [[nodiscard]] Mix loose(Cell cell) const;
  /// The grams of each soil of the site in the loose cover of a cell that has one.
  [[nodiscard]] std::span<const std::int32_t> loose_g(Cell cell) const {
    return {&find(cell)->loose_g[Grid::index_in_tile(cell) * soil_count_], soil_count_};
  }
  /// The largest part of the loose cover, or the bank where that is bare.
  [[nodiscard]] const Soil& surface_soil(Cell cell) const;
  /// How far press() has lowered the cell, less what has since been dug or has slid away.
  [[nodiscard]] double pressed_m(Cell cell) const;

  /// Removes everything above a height, loose first.
  Excavated cut_to(Cell cell, double z_m, const Imprint& imprint);
  Mix take_loose(Cell cell, double thickness_m);
  void add_loose(Cell cell, const Mix& soil);
  void add_loose(Cell cell, SoilId soil, Grams mass);
  /// Moves some of the loose cover to two other cells, the first of which gets a share of it.
  void slide_loose(Cell from, double thickness_m, const std::array<Cell, 2>& to,
                   double first_share);
  /// Lowers a cell toward a height with no loss of mass: the loose cover packs as far as its bank
  /// density, and then the bank is dented.
  void press(Cell cell, double z_m, const Imprint& imprint);
  /// The same for the loose cover alone.
  void tamp(Cell cell, double z_m, const Imprint& imprint);
  /// Raises the bank with no gain of mass, by soil that has been pressed down beside it.
  void heave(Cell cell, double rise_m);
  /// Makes the tile under a cell exist, which makes reading it quicker.
  void prepare(Cell cell) { tile_for(cell); }
  /// How many tiles exist, and the number of each, in the order in which they came to.
  [[nodiscard]] std::size_t tile_count() const { return tiles_.size(); }
  [[nodiscard]] int tile_number(std::size_t index) const { return tiles_[index].number; }

  /// Dates the marks made from now on.
  void set_time(Step step);
  /// Queues a cell to slide, if it is on the grid and has a loose cover.
  void unsettle(Cell cell);
  /// Queues every cell that has a loose cover, as when the ground has been tilted.
  void unsettle_all();
  /// Hands over the loose cells that may have become too steep, or the `most` that have waited
  /// longest.
  void take_unsettled(std::vector<Cell>& cells, std::size_t most);
  /// Hands over the cells whose bank has been cut since the last call.
  void take_undercut(std::vector<Cell>& cells);

  /// Counted afresh from the columns of every tile that has changed.
  [[nodiscard]] Grams loose_total() const;
  [[nodiscard]] Grams bank_removed() const;
  /// Rises with every change.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  [[nodiscard]] Surface surface() const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(tiles_, unsettled_, undercut_, revision_, now_s_);
    if constexpr (Archive::is_loading::value) index_tiles();
  }

 private:
  struct Column {
    float surveyed_z_m = 0;
    std::int32_t cut_g = 0;
    float dent_m = 0;  ///< Negative where the bank has heaved.
    float tamped_m = 0;
    bool unsettled = false;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(surveyed_z_m, cut_g, dent_m, tamped_m, unsettled);
    }
  };

  struct Totals {
    Grams loose = 0;
    Grams bank_removed = 0;
  };

  struct Tile {
    int number = 0;
    std::shared_ptr<SurfaceTile> surface = std::make_shared<SurfaceTile>();
    std::vector<Column> columns;
    std::vector<std::int32_t> loose_g;  ///< By cell, then by soil.
    mutable bool shared = false;        ///< A Frame may hold the surface, so copy before writing.
    mutable bool counted = true;
    mutable Totals totals;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(number, *surface, columns, loose_g);
    }
  };

  [[nodiscard]] int tile_of(Cell cell) const {
    return (cell.y >> tile_shift) * tile_columns_ + (cell.x >> tile_shift);
  }
  /// Whether the four cells beside it are in its tile.
  static bool is_inland(Cell cell) {
    return ((cell.x + 1) & (tile_side - 1)) > 1 && ((cell.y + 1) & (tile_side - 1)) > 1;
  }
  [[nodiscard]] const Tile* find(Cell cell) const {
    const int slot = slots_[tile_of(cell)];
    return slot < 0 ? nullptr : &tiles_[slot];
  }
  [[nodiscard]] float relief_z(Cell cell) const {
    return static_cast<float>(site_.relief->height_at(grid().centre_m(cell)));
  }
  Tile& tile_for(Cell cell) {
    const int slot = slots_[tile_of(cell)];
    return slot >= 0 ? tiles_[slot] : add_tile(tile_of(cell));
  }
  Tile& add_tile(int number);
  Tile& tile_to_change(Cell cell);
  void unsettle(Tile& tile, Cell cell);
  void index_tiles();
  [[nodiscard]] Finish finish_of(const Imprint& imprint) const;
  void refresh(Tile& tile, Cell cell, Finish finish);
  const Totals& recount() const;

  Site site_;
  Strata strata_;
  std::size_t soil_count_;
  std::array<double, max_soils> loose_m_per_g_{};
  std::array<std::array<BearingFactors, 2>, max_soils> bearing_factors_{};
  std::vector<int> slots_;                    ///< Index in tiles_ by tile number, or -1.
  std::vector<const SurfaceTile*> surfaces_;  ///< By tile number: a short way to the heights.
  int tile_columns_;
  std::vector<Tile> tiles_;
  std::vector<Cell> unsettled_;
  std::vector<Cell> undercut_;
  std::uint64_t revision_ = 0;
  std::uint16_t now_s_ = 0;
  mutable std::vector<int> uncounted_;
  mutable Totals totals_;
  mutable CellMap<float> summits_m_;  ///< By block of cells, where it is known.
};

inline std::pair<float, Eigen::Array4f> Ground::heights_around(Cell cell) const {
  const SurfaceTile* surface = surfaces_[tile_of(cell)];
  if (surface != nullptr && is_inland(cell)) {
    const float* z_m = &surface->z_m[Grid::index_in_tile(cell)];
    return {*z_m, {z_m[1], z_m[-1], z_m[tile_side], z_m[-tile_side]}};
  }
  const auto beside = [&](std::size_t side) {
    return static_cast<float>(height(grid().clamped(cell + sides[side])));
  };
  return {static_cast<float>(height(cell)), {beside(0), beside(1), beside(2), beside(3)}};
}

}  // namespace berm
