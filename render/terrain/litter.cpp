#include "render/terrain/litter.h"

#include <algorithm>
#include <bit>

#include "render/terrain/chunk_vertices.h"
#include "sim/core/random.h"

namespace berm {
namespace {

/// Grains that show in a square of spoil one grain wide, counting those half hidden.
constexpr double grains_in_view = 0.9;
constexpr double stones_per_m2 = 0.22;

std::optional<Rock> on_spoil(const GroundVertex& vertex, std::uint64_t key, const Site& site) {
  const auto mark = static_cast<Mark>(vertex.mark);
  if (mark == Mark::track || mark == Mark::tamped) return {};
  const SoilLook& look = site.soils[static_cast<std::size_t>(vertex.soil)].look;
  const double grains = grains_in_view * site.grid.cell_area_m2() / square(site.grain_m);
  const double lot = random_unit(key, 0) / std::min(grains, 2.0);
  if (lot > look.stones + look.clods) return {};
  return Rock{.radius_m = rock_radius_m(key, static_cast<float>(site.grain_m / 2)),
              .soil = vertex.soil,
              .stone = lot < look.stones ? 1.0F : 0.0F};
}

/// A cell that coarser chunks also have may hold a larger stone.
std::optional<Rock> on_bank(const GroundVertex& vertex, Cell cell, std::uint64_t key,
                            const Site& site) {
  constexpr unsigned coarsest_level = 5;
  if (vertex.mark != 0 || site.strata.empty()) return {};
  const int level = std::countr_zero(static_cast<unsigned>(cell.x | cell.y) | 1U << coarsest_level);
  const double spacing_m = site.grid.cell_m * (1 << level);
  if (level < 2 || random_unit(key, 0) > std::min(stones_per_m2 * square(spacing_m), 0.25))
    return {};
  // On the site they stay too small to be taken for boulders that the bucket would feel.
  const double largest_m = std::lerp(0.055, 0.14 * spacing_m, vertex.wildness);
  return Rock{.radius_m = static_cast<float>(largest_m * (0.3 + 0.7 * square(random_unit(key, 1)))),
              .soil = static_cast<float>(site.strata.front().soil),
              .stone = 1};
}

}  // namespace

std::vector<Rock> litter(const Chunk& chunk, std::span<const GroundVertex> vertices,
                         const Site& site, Quality quality) {
  constexpr float steepest = 1.3F;
  std::vector<Rock> rocks;
  if (chunk.level > by_quality(quality, 0, 3, 4)) return rocks;
  for (int row = 0; row < tile_side; ++row) {
    for (int column = 0; column < tile_side; ++column) {
      const GroundVertex& vertex = vertices[row * chunk_vertices_a_side + column];
      const Cell cell = chunk.cell(column, row);
      if (vertex.gradient.norm() > steepest) continue;
      if (site.strata.empty() && (vertex.at_m.z() <= 0 || !site.grid.contains(cell))) continue;
      const std::uint64_t key = random_bits(cell.x, cell.y);
      std::optional<Rock> rock =
          vertex.loose_m > 0.004 ? on_spoil(vertex, key, site) : on_bank(vertex, cell, key, site);
      if (!rock || random_unit(key, 2) > by_quality(quality, 0.3, 1.0, 1.0)) continue;

      const Eigen::Vector2f aside_m =
          (0.5 * site.grid.cell_m * Vec2(random_signed(key, 3), random_signed(key, 4)))
              .cast<float>();
      rock->at_m = vertex.at_m + Vec3f(aside_m.x(), aside_m.y(), aside_m.dot(vertex.gradient));
      rock->seed = rock_seed(key);
      rock->openness = vertex.openness;
      rocks.push_back(*rock);
    }
  }
  return rocks;
}

}  // namespace berm
