#include "render/terrain/terrain.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "render/soil/rocks.h"
#include "render/terrain/chunk_mesh.h"
#include "render/terrain/chunk_vertices.h"
#include "render/terrain/litter.h"

namespace berm {
namespace {

using CellBox = Eigen::AlignedBox2i;

CellBox tile_box(const Grid& grid, int tile) {
  const Cell first = grid.first_cell(tile);
  const Eigen::Vector2i corner(first.x, first.y);
  return {corner, corner.array() + tile_side - 1};
}

/// The box round the cells that differ between two versions of a tile.
CellBox changed_cells(const CellBox& tile, const SurfaceTile& before, const SurfaceTile& after) {
  CellBox changed;
  for (int i = 0; i < tile_cells; ++i) {
    if (before.z_m[i] != after.z_m[i] || before.loose_m[i] != after.loose_m[i] ||
        std::memcmp(&before.finish[i], &after.finish[i], sizeof(Finish)) != 0) {
      changed.extend(Eigen::Vector2i(tile.min() + Eigen::Vector2i(i % tile_side, i / tile_side)));
    }
  }
  return changed;
}

bool has_face_turned_from(const Vec3& to_light, std::span<const GroundVertex> vertices) {
  // The gradient is smoothed, so single faces are steeper than it says.
  constexpr double margin = 0.5;
  return std::ranges::any_of(vertices, [&](const GroundVertex& vertex) {
    return vertex.gradient.cast<double>().dot(to_light.head<2>()) > margin * to_light.z();
  });
}

}  // namespace

Terrain::Terrain(Site site, Vec3 to_light, Quality quality)
    : site_(std::move(site)), to_light_(std::move(to_light)), quality_(quality) {
  const Grid& grid = site_.grid;
  if (site_.strata.empty()) {
    for (int y = -1; y < grid.rows; y += tile_side) {
      for (int x = -1; x < grid.columns; x += tile_side) roots_.push_back({0, x, y});
    }
    return;
  }
  landscape_.emplace(site_);
  Chunk root;
  while (root.cells() * grid.cell_m < Landscape::reach_m + grid.size_m().maxCoeff()) ++root.level;
  for (const int y : {-root.cells(), 0}) {
    for (const int x : {-root.cells(), 0}) roots_.push_back({root.level, x, y});
  }
}

void Terrain::update(const Surface& surface, const Vec3& eye_m, double focal_px) {
  forget_changed(surface);
  for (osg::Group* group : {ground(), stones(), casters()}) {
    group->removeChildren(0, group->getNumChildren());
  }
  for (auto& [chunk, made] : made_) made.shown = false;
  chunks_made_ = 0;

  for (std::vector pending = roots_; !pending.empty();) {
    const Chunk chunk = pending.back();
    pending.pop_back();
    if (!needs_finer(chunk, eye_m, focal_px)) {
      show(chunk);
      continue;
    }
    const int half = chunk.cells() / 2;
    for (const int y : {chunk.y, chunk.y + half}) {
      for (const int x : {chunk.x, chunk.x + half}) pending.push_back({chunk.level - 1, x, y});
    }
  }

  // Some are kept for a camera that comes back.
  if (made_.size() > std::size_t{3} * ground_->getNumChildren()) {
    std::erase_if(made_, [](const auto& entry) { return !entry.second.shown; });
  }
}

void Terrain::forget_changed(const Surface& surface) {
  const auto forget = [&](const CellBox& cells) {
    std::erase_if(made_,
                  [&](const auto& entry) { return entry.first.influence().intersects(cells); });
  };
  for (const auto& [tile, after] : surface) {
    const auto before = surface_.find(tile);
    if (before == surface_.end()) {
      forget(tile_box(site_.grid, tile));
    } else if (before->second != after) {
      forget(changed_cells(tile_box(site_.grid, tile), *before->second, *after));
    }
  }
  for (const auto& [tile, before] : surface_) {
    if (!surface.contains(tile)) forget(tile_box(site_.grid, tile));
  }
  surface_ = surface;
}

bool Terrain::is_worked(const Chunk& chunk) const {
  const Grid& grid = site_.grid;
  const Cell first = grid.clamped({chunk.x - 1, chunk.y - 1});
  const Cell last = grid.clamped(chunk.cell(tile_side, tile_side));
  for (int y = first.y / tile_side * tile_side; y <= last.y; y += tile_side) {
    const auto tile = surface_.lower_bound(grid.tile_of({first.x, y}));
    if (tile != surface_.end() && tile->first <= grid.tile_of({last.x, y})) return true;
  }
  return false;
}

bool Terrain::needs_finer(const Chunk& chunk, const Vec3& eye_m, double focal_px) const {
  if (chunk.level == 0) return false;
  const Grid& grid = site_.grid;
  const Eigen::AlignedBox2d area(grid.centre_m(chunk.cell(0, 0)),
                                 grid.centre_m(chunk.cell(tile_side, tile_side)));
  const double above_m = eye_m.z() - site_.relief->height_at(eye_m.head<2>());
  const double distance_m = std::hypot(area.exteriorDistance(eye_m.head<2>()), above_m);
  const double spacing_m = chunk.stride() * grid.cell_m;
  // A long lens on a large screen would otherwise call for the whole landscape in detail.
  const double spacing_px = spacing_m * std::min(focal_px, 1800.0) / distance_m;

  const bool on_site = area.intersects(Eigen::AlignedBox2d(-grid.size_m() / 2, grid.size_m() / 2));
  if (on_site && is_worked(chunk)) return spacing_px > 4;
  if (on_site && spacing_m > site_.relief->spacing_m.minCoeff()) return spacing_px > 9;
  return spacing_m > by_quality(quality_, 1.0, 0.5, 0.3) &&
         spacing_px > by_quality(quality_, 13, 16, 16);
}

Terrain::Made Terrain::make(const Chunk& chunk) const {
  const GroundView view(site_, surface_);
  const std::vector<GroundVertex> vertices =
      chunk_vertices(chunk, view, landscape_ ? &*landscape_ : nullptr);
  const auto spacing_m = static_cast<float>(chunk.stride() * site_.grid.cell_m);
  const float tolerance_m = spacing_m * by_quality(quality_, 0.1F, 0.04F, 0.02F);

  Made made{Batch(chunk_mesh(vertices, tolerance_m, landscape_ ? 2 * spacing_m : 0)),
            Batch(rock_mesh(Quality::low)),
            !landscape_ || has_face_turned_from(to_light_, vertices)};
  made.stones.repeat(litter(chunk, vertices, site_, quality_), spacing_m);
  return made;
}

void Terrain::show(const Chunk& chunk) {
  auto found = made_.find(chunk);
  if (found == made_.end()) {
    found = made_.emplace(chunk, make(chunk)).first;
    ++chunks_made_;
  }
  Made& made = found->second;
  made.shown = true;
  ground_->addChild(made.ground.node());
  stones_->addChild(made.stones.node());
  if (made.casts) casters_->addChild(made.ground.node());
}

}  // namespace berm
