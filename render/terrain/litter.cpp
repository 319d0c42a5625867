#include "render/terrain/litter.h"

#include <algorithm>
#include <bit>

#include "render/core/noise.h"
#include "render/soil/slabs.h"
#include "render/terrain/chunk_vertices.h"
#include "sim/core/random.h"

namespace berm {
namespace {

constexpr double stones_per_m2 = 0.22;

/// Spoil shows the stones that its grains did, and clods enough to give it their relief.
std::optional<Rock> on_spoil(const GroundVertex& vertex, std::uint64_t key, const Site& site,
                             double slab_share) {
  const auto mark = static_cast<Mark>(vertex.mark);
  if (mark == Mark::track || mark == Mark::tamped) return {};
  const SoilLook& look = site.soils[static_cast<std::size_t>(vertex.soil)].look;
  const double lot = random_unit(key, 0);
  const double thin = std::min(vertex.loose_m / site.grain_m, 1.0);
  if (lot > std::max<double>(look.stones, look.clods > 0 ? lumpiness(look) : 0) * thin) return {};
  const bool whole_grain = lot < 0.6 * (look.stones + look.clods);
  const bool stone = lot < 0.6 * look.stones || look.clods == 0;
  const float soil = random_unit(key, 5) < vertex.second_share ? vertex.second_soil : vertex.soil;
  if (!stone && random_unit(key, 6) <
                    slab_share * thin * plasticity(site.soils[static_cast<std::size_t>(soil)])) {
    Rock slab = fallen_slab(key, Vec3f(-vertex.gradient.x(), -vertex.gradient.y(), 1).normalized());
    slab.soil = soil;
    return slab;
  }
  const auto grain_m = static_cast<float>(site.grain_m * (whole_grain ? 0.5 : 0.3));
  return Rock{.radius_m = (stone ? stone_radius_m : rock_radius_m)(key, grain_m),
              .soil = soil,
              .kind = stone ? Rock::stone : Rock::clod};
}

/// Where clods are many, they are graded as a sieve finds them: mostly crumbs, with a few large
/// lumps that lie half buried. They gather in drifts.
Rock graded(Rock rock, std::uint64_t key, double grain_m) {
  if (rock.kind != Rock::clod) return rock;
  const double drift = rough_noise(2.5 * rock.at_m.head<2>().cast<double>(), 71, 2);
  const double larger = std::clamp(1 + 1.3 * drift, 0.25, 1.8);
  const double size = 0.3 * std::pow(0.012 + random_unit(key, 8) / larger, -0.48);
  rock.radius_m = static_cast<float>(grain_m * size);
  rock.at_m.z() -= 0.12F * rock.radius_m;
  return rock;
}

/// A cell that coarser chunks also have may hold a larger stone.
std::optional<Rock> on_bank(const GroundVertex& vertex, Cell cell, std::uint64_t key,
                            const Site& site) {
  constexpr unsigned coarsest_level = 5;
  if (vertex.mark != 0 || site.strata.empty() || has_turf(site.scenery) || site.picture) return {};
  const int level = std::countr_zero(static_cast<unsigned>(cell.x | cell.y) | 1U << coarsest_level);
  const double spacing_m = site.grid.cell_m * (1 << level);
  if (level < 2 || random_unit(key, 0) > std::min(stones_per_m2 * square(spacing_m), 0.25))
    return {};
  // On the site they stay too small to be taken for boulders that the bucket would feel.
  const double largest_m = std::lerp(0.055, 0.14 * spacing_m, vertex.wildness);
  return Rock{.radius_m = static_cast<float>(largest_m * (0.3 + 0.7 * square(random_unit(key, 1)))),
              .soil = static_cast<float>(site.strata.front().soil),
              .kind = Rock::stone};
}

/// Puts a rock somewhere in its cell.
Rock placed_at(Rock rock, const GroundVertex& vertex, std::uint64_t key, double cell_m) {
  const Eigen::Vector2f aside_m =
      (0.5 * cell_m * Vec2(random_signed(key, 3), random_signed(key, 4))).cast<float>();
  rock.at_m = vertex.at_m + Vec3f(aside_m.x(), aside_m.y(), aside_m.dot(vertex.gradient));
  rock.seed = rock_seed(key);
  rock.openness = vertex.openness;
  return rock;
}

}  // namespace

std::vector<Rock> litter(const Chunk& chunk, std::span<const GroundVertex> vertices,
                         const Site& site, Quality quality) {
  constexpr float steepest = 1.3F;
  const double tries_on_spoil = by_quality(quality, 6.0, 130.0, 300.0) * site.grid.cell_area_m2();
  const double slab_share = by_quality(quality, 0.7, 0.13, 0.06);
  std::vector<Rock> rocks;
  if (chunk.level > by_quality(quality, 0, 3, 4)) return rocks;
  for (int row = 0; row < tile_side; ++row) {
    for (int column = 0; column < tile_side; ++column) {
      const GroundVertex& vertex = vertices[row * chunk_vertices_a_side + column];
      const Cell cell = chunk.cell(column, row);
      if (vertex.gradient.norm() > steepest) continue;
      if (site.strata.empty() && (vertex.at_m.z() <= 0 || !site.grid.contains(cell))) continue;
      const bool spoil = vertex.loose_m > 0;
      std::uint64_t key = random_bits(cell.x, cell.y);
      const int tries = spoil ? static_cast<int>(tries_on_spoil + random_unit(key, 2)) : 1;
      for (int attempt = 0; attempt < tries; ++attempt, key = random_bits(key, 9)) {
        const auto rock =
            spoil ? on_spoil(vertex, key, site, slab_share) : on_bank(vertex, cell, key, site);
        if (!rock) continue;
        const Rock placed = placed_at(*rock, vertex, key, site.grid.cell_m);
        rocks.push_back(quality == Quality::low ? placed : graded(placed, key, site.grain_m));
      }
    }
  }
  return rocks;
}

}  // namespace berm
