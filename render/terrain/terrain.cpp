#include "render/terrain/terrain.h"

#include <algorithm>
#include <cstring>
#include <functional>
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

/// The triangles of a mesh for which `wanted(a, b, c)` holds, with only the vertices that they use.
template <class Vertex, class Wanted>
Mesh<Vertex> part_of(const Mesh<Vertex>& mesh, Wanted wanted) {
  Mesh<Vertex> part;
  std::vector<std::optional<GroundMesh::Index>> numbers(mesh.vertices.size());
  for (std::size_t i = 0; i < mesh.corners.size(); i += 3) {
    const auto corners = std::span(mesh.corners).subspan(i, 3);
    if (!wanted(mesh.vertices[corners[0]], mesh.vertices[corners[1]], mesh.vertices[corners[2]]))
      continue;
    for (const GroundMesh::Index corner : corners) {
      if (!numbers[corner]) numbers[corner] = part.add(mesh.vertices[corner]);
      part.corners.push_back(*numbers[corner]);
    }
  }
  return part;
}

Mesh<BareVertex> positions_of(const GroundMesh& mesh) {
  Mesh<BareVertex> positions{{}, mesh.corners};
  for (const GroundVertex& vertex : mesh.vertices) positions.add({vertex.at_m});
  return positions;
}

}  // namespace

Terrain::Terrain(Site site, Quality quality) : site_(std::move(site)), quality_(quality) {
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

void Terrain::update(const Surface& surface, const Vec3& eye_m, double focal_px,
                     const Vec3& to_light) {
  to_light_ = to_light.cast<float>();
  forget_changed(surface);
  for (const auto& group : {grounds_[0], grounds_[1], grounds_[2], stones_, casters_}) {
    group->removeChildren(0, group->getNumChildren());
  }
  for (auto& [chunk, made] : made_) made.shown = false;
  chunks_made_ = 0;

  // Each with the width of a pixel at its nearest point.
  std::vector<std::pair<double, Chunk>> chosen;
  const double above_m = eye_m.z() - site_.relief->height_at(eye_m.head<2>());
  // A long lens on a large screen would otherwise call for the whole landscape in detail.
  constexpr double longest_focal_px = 1800;
  for (std::vector pending = roots_; !pending.empty();) {
    const Chunk chunk = pending.back();
    pending.pop_back();
    const double pixel_m = std::hypot(area_m(chunk).exteriorDistance(eye_m.head<2>()), above_m) /
                           std::min(focal_px, longest_focal_px);
    if (!needs_finer(chunk, pixel_m)) {
      chosen.emplace_back(pixel_m, chunk);
      continue;
    }
    const int half = chunk.cells() / 2;
    for (const int y : {chunk.y, chunk.y + half}) {
      for (const int x : {chunk.x, chunk.x + half}) pending.push_back({chunk.level - 1, x, y});
    }
  }

  // Nearest first, so that what they hide is never shaded.
  std::ranges::sort(chosen);
  for (const auto& [pixel_m, chunk] : chosen) show(chunk, pixel_m);
  hide_behind_hills(eye_m);

  // Some are kept for a camera that comes back.
  if (made_.size() > 3 * chosen.size()) {
    std::erase_if(made_, [](const auto& entry) { return !entry.second.shown; });
  }
}

void Terrain::hide_behind_hills(const Vec3& eye_m) {
  std::vector<Chunk> scenery;
  std::vector<const Mesh<BareVertex>*> land;
  for (const auto& [chunk, made] : made_) {
    if (!made.shown || made.scenery.corners.empty()) continue;
    scenery.push_back(chunk);
    land.push_back(&made.scenery);
  }
  if (scenery == scenery_ && (scenery.empty() || skyline_->holds_for(eye_m))) return;
  scenery_ = std::move(scenery);
  skyline_.emplace(eye_m, land);
  for (const Chunk& chunk : scenery_) {
    Made& made = made_.at(chunk);
    made.unworked.fill_corners(skyline_->unhidden(made.scenery));
  }
}

std::vector<osg::Node*> Terrain::shown_within(const Eigen::AlignedBox2d& wanted_m) const {
  std::vector<osg::Node*> nodes;
  for (const auto& [chunk, made] : made_) {
    if (!made.shown || !area_m(chunk).intersects(wanted_m)) continue;
    nodes.insert(nodes.end(), {made.worked.node(), made.unworked.node()});
  }
  return nodes;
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

Eigen::AlignedBox2d Terrain::area_m(const Chunk& chunk) const {
  return {site_.grid.centre_m(chunk.cell(0, 0)),
          site_.grid.centre_m(chunk.cell(tile_side, tile_side))};
}

bool Terrain::is_on_site(const Chunk& chunk) const {
  const Vec2 half_m = site_.grid.size_m() / 2;
  return area_m(chunk).intersects(Eigen::AlignedBox2d(-half_m, half_m));
}

bool Terrain::needs_finer(const Chunk& chunk, double pixel_m) const {
  if (chunk.level == 0) return false;
  const double spacing_m = chunk.stride() * site_.grid.cell_m;
  const double spacing_px = spacing_m / pixel_m;
  if (is_on_site(chunk)) {
    if (is_worked(chunk)) return spacing_px > by_quality(quality_, 6.5, 5.0, 5.0);
    if (spacing_m > site_.relief->spacing_m.minCoeff())
      return spacing_px > by_quality(quality_, 14, 10, 10);
  }
  return spacing_m > by_quality(quality_, 1.0, 0.5, 0.3) &&
         spacing_px > by_quality(quality_, 30, 20, 22);
}

Terrain::Made Terrain::make(const Chunk& chunk) const {
  const GroundView view(site_, surface_);
  const std::vector<GroundVertex> vertices =
      chunk_vertices(chunk, view, landscape_ ? &*landscape_ : nullptr);
  const auto spacing_m = static_cast<float>(chunk.stride() * site_.grid.cell_m);
  const float tolerance_m =
      spacing_m * by_quality(quality_, is_on_site(chunk) ? 0.13F : 0.2F, 0.04F, 0.02F);
  const GroundMesh mesh = chunk_mesh(vertices, tolerance_m, landscape_ ? 2 * spacing_m : 0);

  using Corner = const GroundVertex&;
  // A load turns with its bed. Upright faces are the skirt.
  const auto slopes = [&](Corner a, Corner b, Corner c) {
    const Vec3f normal = (b.at_m - a.at_m).cross(c.at_m - a.at_m);
    return !landscape_ || (normal.z() != 0 && !normal.head<2>().isZero(0));
  };
  const auto has_work = [&](Corner a, Corner b, Corner c) {
    return !landscape_ || a.is_worked() || b.is_worked() || c.is_worked();
  };
  const GroundMesh unworked = part_of(mesh, std::not_fn(has_work));
  Made made{Batch(part_of(mesh, has_work)),
            Batch(unworked),
            Batch(rock_mesh(Quality::low)),
            Batch(),
            is_on_site(chunk) ? Mesh<BareVertex>() : positions_of(unworked),
            positions_of(part_of(mesh, slopes))};
  made.stones.repeat(litter(chunk, vertices, site_, quality_), spacing_m);
  return made;
}

void Terrain::choose_casters(Made& made) const {
  if (std::exchange(made.cast_for, to_light_) == to_light_) return;
  using Corner = const BareVertex&;
  made.casters.fill(part_of(made.slopes, [&](Corner a, Corner b, Corner c) {
    return !landscape_ || (b.at_m - a.at_m).cross(c.at_m - a.at_m).dot(to_light_) < 0;
  }));
}

void Terrain::show(const Chunk& chunk, double pixel_m) {
  auto found = made_.find(chunk);
  if (found == made_.end()) {
    found = made_.emplace(chunk, make(chunk)).first;
    ++chunks_made_;
    if (!is_on_site(chunk)) scenery_.clear();  // So that it is culled, even if it was there before.
  }
  Made& made = found->second;
  made.shown = true;
  // From there on, the soil's texture is too fine to see.
  constexpr double distant_pixel_m = 0.09;
  const bool distant = pixel_m > distant_pixel_m && !is_on_site(chunk);
  // Empty ones are left out, since each costs the scene graph as much as a full one.
  const auto add = [](osg::Group& group, const Batch& batch) {
    if (!batch.empty()) group.addChild(batch.node());
  };
  add(*ground(GroundKind::worked), made.worked);
  add(*ground(distant ? GroundKind::distant : GroundKind::untouched), made.unworked);
  if (distant) return;
  add(*stones_, made.stones);
  choose_casters(made);
  add(*casters_, made.casters);
}

}  // namespace berm
