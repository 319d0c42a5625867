#include "render/sky/rocky_surface.h"

#include "render/core/colour.h"
#include "sim/core/random.h"
#include "sim/core/smooth_step.h"
#include "sim/core/units.h"

namespace berm {
namespace {

// Lengths and heights are in widths of the tile.
constexpr int usual_craters = 700;
constexpr double least_crater_radius = 0.0045;
constexpr double most_crater_radius = 0.085;
constexpr double ejecta_radii = 2.6;

struct Spot {
  double height = 0;
  double tone = 0;  ///< Where its colour lies in the palette.
};

struct Crater {
  Vec2 centre = Vec2::Zero();
  double radius = 0;
  double freshness = 0;  ///< 0 to 1. A fresh crater is deep, and its ejecta are bright.
};

Spot uncratered(const Vec2& uv, std::uint64_t seed) {
  const double land = tiling_noise(uv, {4, 4}, 6, seed);
  const double highland = smooth_step(-0.02, 0.14, land);
  const double hills = tiling_noise(uv, {32, 32}, 3, seed + 1);
  return {0.005 * hills * highland + 0.006 * std::max(land, 0.0),
          0.36 + 0.5 * land + highland * (0.2 + 0.12 * hills)};
}

/// The largest first, so that small ones lie on them. Their count goes as the inverse square of
/// size.
Crater nth_crater(int rank, int count, std::uint64_t seed) {
  const std::uint64_t key = random_bits(seed, rank);
  const double radius = least_crater_radius * std::sqrt(count / (rank + 0.5));
  return {{random_unit(key, 0), random_unit(key, 1)},
          std::min(radius, most_crater_radius),
          square(random_unit(key, 2))};
}

void strike(Raster<Spot>& ground, const Crater& crater) {
  const int side = ground.size.width;
  // Large craters are shallow for their size, with a flat floor and a central peak.
  const double complex = smooth_step(0.012, 0.05, crater.radius);
  const double depth =
      crater.radius * std::lerp(0.3, 0.14, complex) * (0.5 + 0.5 * crater.freshness);
  const Eigen::Array2i centre = (crater.centre * side).cast<int>();
  const auto reach = static_cast<int>(ejecta_radii * crater.radius * side) + 1;
  for (int row = centre.y() - reach; row <= centre.y() + reach; ++row) {
    for (int column = centre.x() - reach; column <= centre.x() + reach; ++column) {
      const double out = (Vec2(column, row) / side - crater.centre).norm() / crater.radius;
      const double bowl = smooth_step(1, 0.62 * complex, out);
      const double rim = out < 1 ? 1 - bowl : std::pow(smooth_step(ejecta_radii, 0.8, out), 5);
      const double peak = complex * smooth_step(0.22, 0, out);
      Spot& spot = ground.pixels[wrapped_index(ground.size, column, row)];
      spot.height += depth * (0.36 * rim - bowl + 0.55 * peak);
      spot.tone +=
          crater.freshness * 0.22 * smooth_step(ejecta_radii, 0.9, out) * (1 - 0.7 * bowl) -
          0.14 * complex * bowl;
    }
  }
}

double cloud_cover(const Vec2& uv, const Planet& planet) {
  if (planet.clouds == 0) return 0;
  const Vec2 swirl(tiling_noise(uv, {8, 8}, 2, planet.seed + 2),
                   tiling_noise(uv, {8, 8}, 2, planet.seed + 3));
  const double cloud = tiling_noise(uv + 0.07 * swirl, {4, 8}, 5, planet.seed + 4);
  const double edge = 0.5 - 1.2 * planet.clouds;
  return smooth_step(edge - 0.1, edge + 0.4, cloud);
}

}  // namespace

RockySurface rocky_surface(const Planet& planet, int side_px) {
  const Size size{side_px, side_px};
  Raster<Spot> ground = paint(size, [&](const Vec2& uv) { return uncratered(uv, planet.seed); });
  const auto count = static_cast<int>(usual_craters * planet.craters);
  for (int rank = 0; rank < count; ++rank) strike(ground, nth_crater(rank, count, planet.seed));

  const auto near = [&](const Vec2& uv, int east, int south) -> const Spot& {
    const Eigen::Array2i at = (uv * side_px).cast<int>();
    return ground.pixels[wrapped_index(size, at.x() + east, at.y() + south)];
  };
  const auto colour = [&](const Vec2& uv) {
    return blend(along_palette(planet.palette, near(uv, 0, 0).tone), Vec3f::Ones(),
                 cloud_cover(uv, planet));
  };
  const auto normal = [&](const Vec2& uv) -> Vec3f {
    const Vec3 up(near(uv, -1, 0).height - near(uv, 1, 0).height,
                  near(uv, 0, 1).height - near(uv, 0, -1).height, 2.0 / side_px);
    return (up.normalized().array() / 2 + 0.5).cast<float>();
  };
  return {paint(size, colour), paint(size, normal)};
}

}  // namespace berm
