#include "render/core/ground_view.h"

namespace berm {

GroundSample GroundView::sample(Cell cell) const {
  const Grid& grid = site_.grid;
  const auto original_z_m = static_cast<float>(site_.relief->height_at(grid.centre_m(cell)));
  const auto worked = grid.contains(cell) ? surface_.find(grid.tile_of(cell)) : surface_.end();
  if (worked == surface_.end()) return {original_z_m, original_z_m, 0, {}};
  const SurfaceTile& tile = *worked->second;
  const int index = Grid::index_in_tile(cell);
  return {tile.z_m[index], original_z_m, tile.loose_m[index], tile.finish[index]};
}

double GroundView::height_at(const Vec2& point_m) const {
  const Vec2 at = site_.grid.coordinates(point_m).array().floor();
  return sample({static_cast<int>(at.x()), static_cast<int>(at.y())}).z_m;
}

double GroundView::smooth_height_at(const Vec2& point_m) const {
  const Vec2 at = site_.grid.coordinates(point_m).array() - 0.5;
  const Cell first{static_cast<int>(std::floor(at.x())), static_cast<int>(std::floor(at.y()))};
  const auto row_m = [&](int north) {
    return std::lerp(sample(first + Cell{0, north}).z_m, sample(first + Cell{1, north}).z_m,
                     at.x() - first.x);
  };
  return std::lerp(row_m(0), row_m(1), at.y() - first.y);
}

Site bed_site(const Site& site, const MountedBed& bed) {
  return {.grid = bed.load_grid, .soils = site.soils, .strata = {}, .grain_m = site.grain_m};
}

}  // namespace berm
