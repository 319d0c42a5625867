#include "render/sky/maps.h"

#include <stb_perlin.h>

#include "render/core/colour.h"
#include "sim/core/random.h"

namespace berm {

Vec3f sample(const Map& map, const Vec2& uv) {
  const Eigen::Array2d at = uv.array() * Eigen::Array2d(map.size.width, map.size.height) - 0.5;
  const Eigen::Array2i corner = at.floor().cast<int>();
  const Eigen::Array2d share = at - at.floor();
  const auto along_row = [&](int row) {
    return blend(map.pixels[wrapped_index(map.size, corner.x(), row)],
                 map.pixels[wrapped_index(map.size, corner.x() + 1, row)], share.x());
  };
  return blend(along_row(corner.y()), along_row(corner.y() + 1), share.y());
}

double tiling_noise(const Vec2& uv, Size cells, int octaves, std::uint64_t seed) {
  constexpr double persistence = 0.55;
  constexpr double lattice_depth = 256;
  double sum = 0;
  double weight = 1;
  for (int octave = 0; octave < octaves; ++octave) {
    const int across = cells.width << octave;
    const int down = cells.height << octave;
    // Each octave is a slice of its own, shifted so that the lattices' zeros do not line up.
    const double slice = lattice_depth * random_unit(seed, octave);
    sum += weight * stb_perlin_noise3(static_cast<float>(uv.x() * across + slice),
                                      static_cast<float>(uv.y() * down + 3 * slice),
                                      static_cast<float>(slice), across, down, 0);
    weight *= persistence;
  }
  return sum;
}

osg::ref_ptr<osg::Texture2D> repeating_texture(osg::Image* image) {
  osg::ref_ptr texture = new osg::Texture2D(image);
  texture->setResizeNonPowerOfTwoHint(false);
  texture->setWrap(osg::Texture::WRAP_S, osg::Texture::REPEAT);
  texture->setWrap(osg::Texture::WRAP_T, osg::Texture::REPEAT);
  return texture;
}

osg::ref_ptr<osg::Texture2D> map_texture(const Bitmap& bitmap) {
  const osg::ref_ptr image = new osg::Image;
  image->allocateImage(bitmap.width, bitmap.height, 1, GL_RGB, GL_UNSIGNED_BYTE);
  std::ranges::copy(bitmap.rgb, image->data());
  return repeating_texture(image);
}

osg::ref_ptr<osg::Texture2D> map_texture(const Map& map) {
  Bitmap bitmap{map.size.width, map.size.height, {}};
  bitmap.rgb.reserve(3 * map.pixels.size());
  for (const Vec3f& texel : map.pixels) {
    for (const float part : texel) {
      bitmap.rgb.push_back(std::lround(std::clamp(part, 0.0F, 1.0F) * UINT8_MAX));
    }
  }
  return map_texture(bitmap);
}

Map to_map(const Bitmap& bitmap) {
  Map map{{bitmap.width, bitmap.height}, {}};
  for (std::size_t at = 0; at < bitmap.rgb.size(); at += 3) {
    map.pixels.emplace_back(Vec3f(bitmap.rgb[at], bitmap.rgb[at + 1], bitmap.rgb[at + 2]) /
                            UINT8_MAX);
  }
  return map;
}

}  // namespace berm
