#include "render/sky/planet_textures.h"

#include <bit>

#include "render/core/colour.h"
#include "render/sky/rocky_surface.h"
#include "sim/core/smooth_step.h"
#include "sim/core/units.h"

namespace berm {
namespace {

/// Enough texels for the planet's size on a usual screen.
int tile_side_px(const Planet& planet, Quality quality) {
  const double px_per_deg = by_quality(quality, 6, 20, 30);
  const auto wanted = static_cast<unsigned>(pi * planet.diameter_deg * px_per_deg / planet.tiling);
  return std::clamp(static_cast<int>(std::bit_ceil(wanted)), 128,
                    by_quality(quality, 512, 512, 1024));
}

/// Paints the plane across the axis, from a function of the place on it in radii.
template <class Painter>
osg::ref_ptr<osg::Texture2D> patch_texture(double radius, int side_px, Painter painter) {
  return map_texture(paint({side_px, side_px}, [&](const Vec2& uv) -> Vec3f {
    return painter(Vec2(radius * (2 * uv - Vec2::Ones())));
  }));
}

/// A piece of the tile, at its own scale.
Vec3f from_tile(const Map& tile, const Planet& planet, const Vec2& at) {
  return sample(tile, at.cwiseProduct(Vec2(1, tile.size.aspect())) * planet.tiling / (2 * pi));
}

double ice_cover(const Planet& planet, const Vec2& at) {
  if (planet.cap_deg == 0) return 0;
  const double edge = std::sin(radians(planet.cap_deg));
  const double ragged = 0.45 * tiling_noise(at / 2, {8, 8}, 5, planet.seed + 5);
  return 0.92 * smooth_step(1.05, 0.9, at.norm() / edge + ragged);
}

/// Bands that close in rings round the pole, and break up there into a dusky hood of cyclones.
Vec3f polar_vortex(const Planet& planet, const Vec2& at) {
  const double out = at.norm();
  const Vec2 wound = Eigen::Rotation2Dd(5 * out) * at / 2;
  const double eddy = tiling_noise(wound, {16, 16}, 4, planet.seed + 5);
  const double band = tiling_noise({0, out / 2 + 0.02 * eddy}, {1, 32}, 2, planet.seed + 6);
  const double hood =
      smooth_step(1.5, 0.6, out / std::max(std::sin(radians(planet.cap_deg)), 1e-3));
  return blend(along_palette(planet.palette, 0.45 + 0.5 * band),
               planet.polar_colour * static_cast<float>(1 + 0.35 * eddy), 0.85 * hood);
}

Map ring_map(const Rings& rings, std::uint64_t seed) {
  return paint({512, 1}, [&](const Vec2& uv) -> Vec3f {
    const double out = uv.x();
    const auto gap = [&](double at, double width) {
      return smooth_step(0.6 * width, width, std::abs(out - at));
    };
    const double ringlets = tiling_noise(uv, {8, 1}, 5, seed + 7);
    const double body = (0.3 * smooth_step(0.02, 0.08, out) + 0.7 * smooth_step(0.18, 0.3, out)) *
                        smooth_step(0.98, 0.96, out) * gap(0.66, 0.035) * gap(0.89, 0.01);
    const double opacity = body * std::clamp((out < 0.66 ? 1 : 0.7) + 0.5 * ringlets, 0.0, 1.0);
    const double brightness = 0.78 + 0.45 * tiling_noise(uv, {8, 1}, 5, seed + 8);
    return Vec3(rings.opacity * opacity, brightness, 0).cast<float>();
  });
}

}  // namespace

PlanetTextures::PlanetTextures(const Planet& planet, const Shaders& shaders, Quality quality) {
  const int side_px = tile_side_px(planet, quality);
  const bool own_colours = !planet.colour_map.rgb.empty();
  const bool gas = planet.kind == PlanetKind::gas;
  if (own_colours) aspect = Size{planet.colour_map.width, planet.colour_map.height}.aspect();
  whole_globe = aspect == 2;

  RockySurface tile;
  if (!gas && !own_colours) tile = rocky_surface(planet, side_px);
  if (own_colours && !whole_globe) tile.colour = to_map(planet.colour_map);
  if (!planet.normal_map.rgb.empty()) tile.normal = to_map(planet.normal_map);

  if (gas) {
    colour = weather.emplace(planet, side_px, shaders, quality).texture();
  } else {
    colour = own_colours ? map_texture(planet.colour_map) : map_texture(tile.colour);
  }
  if (!tile.normal.pixels.empty()) normal = map_texture(tile.normal);
  if (planet.rings) {
    rings = map_texture(ring_map(*planet.rings, planet.seed));
    rings->setWrap(osg::Texture::WRAP_S, osg::Texture::CLAMP_TO_EDGE);
  }

  // A map of the whole globe is drawn for its poles already.
  if (whole_globe && planet.polar_map.rgb.empty()) return;
  patch_radius = std::clamp(1.7 * std::sin(radians(planet.cap_deg)), 0.55, 0.95);
  const int patch_px = side_px / 2;
  if (!planet.polar_map.rgb.empty()) {
    polar_colour = map_texture(planet.polar_map);
  } else {
    polar_colour = patch_texture(patch_radius, patch_px, [&](const Vec2& at) {
      if (tile.colour.pixels.empty()) return polar_vortex(planet, at);
      return blend(from_tile(tile.colour, planet, at), planet.polar_colour, ice_cover(planet, at));
    });
  }
  if (normal) {
    polar_normal = patch_texture(
        patch_radius, patch_px, [&](const Vec2& at) { return from_tile(tile.normal, planet, at); });
  }
}

}  // namespace berm
