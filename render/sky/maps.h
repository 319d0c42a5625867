#pragma once

#include <cstdint>
#include <osg/Texture2D>

#include "render/core/picture.h"
#include "sim/frame/sky.h"

// Pictures for the sky's textures. On a map, u runs east and v south, both from 0 to 1.

namespace berm {

/// sRGB colours, or normals packed into 0 to 1 with green to the north.
using Map = Raster<Vec3f>;

/// Fills a raster from a function of (u, v).
template <class Painter>
auto paint(Size size, Painter painter) {
  Raster<decltype(painter(Vec2()))> raster{size, {}};
  raster.pixels.reserve(size.pixels());
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      raster.pixels.push_back(
          painter(Vec2((column + 0.5) / size.width, (row + 0.5) / size.height)));
    }
  }
  return raster;
}

/// The index of a texel in a raster that repeats both ways.
inline std::size_t wrapped_index(Size size, int column, int row) {
  const auto wrapped = [](int at, int count) { return (at % count + count) % count; };
  return static_cast<std::size_t>(wrapped(row, size.height)) * size.width +
         wrapped(column, size.width);
}

/// Bilinear, and repeating.
Vec3f sample(const Map& map, const Vec2& uv);

/// Fractal noise, mostly within -0.6 to 0.6, that repeats at whole u and v. Its coarsest octave has
/// `cells` in each: powers of two, which leave the finest with at most 256.
double tiling_noise(const Vec2& uv, Size cells, int octaves, std::uint64_t seed);

/// Repeating and mip-mapped.
osg::ref_ptr<osg::Texture2D> map_texture(const Bitmap& bitmap);
osg::ref_ptr<osg::Texture2D> map_texture(const Map& map);
osg::ref_ptr<osg::Texture2D> repeating_texture(osg::Image* image);

Map to_map(const Bitmap& bitmap);

}  // namespace berm
