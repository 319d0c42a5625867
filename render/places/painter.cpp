#include "render/places/painter.h"

#include <algorithm>
#include <limits>

#include "render/sky/maps.h"
#include "sim/core/random.h"

namespace berm {

Painter::Painter(int side_px)
    : side_px_(side_px),
      texels_(static_cast<std::size_t>(side_px) * side_px, Ink::Zero()),
      layers_(texels_.size(), std::numeric_limits<float>::lowest()) {}

template <class Inside>
void Painter::fill(const Eigen::AlignedBox2d& bounds, const Ink& colour, double layer,
                   Inside inside) {
  const Eigen::Array2i first = (bounds.min().array() * side_px_).round().cast<int>();
  const Eigen::Array2i end = (bounds.max().array() * side_px_).round().cast<int>().max(first + 1);
  const double texel = 1.0 / side_px_;
  for (int y = first.y(); y < end.y(); ++y) {
    for (int x = first.x(); x < end.x(); ++x) {
      const std::size_t at = index(x, y);
      if (static_cast<float>(layer) < layers_[at]) continue;
      if (!inside((x + 0.5) * texel, (y + 0.5) * texel)) continue;
      texels_[at] = colour;
      layers_[at] = static_cast<float>(layer);
    }
  }
}

void Painter::rectangle(const Vec2& low, const Vec2& high, const Ink& colour) {
  fill({low, high}, colour, 0, [](double, double) { return true; });
}

void Painter::polygon(std::span<const Vec2> corners, const Ink& colour) {
  Eigen::AlignedBox2d bounds;
  for (const Vec2& corner : corners) bounds.extend(corner);
  fill(bounds, colour, 0, [&](double x, double y) {
    const Vec2* from = &corners.back();
    for (const Vec2& to : corners) {
      if ((to.x() - from->x()) * (y - from->y()) < (to.y() - from->y()) * (x - from->x()))
        return false;
      from = &to;
    }
    return true;
  });
}

void Painter::stroke(const Vec2& from, const Vec2& to, double from_radius, double to_radius,
                     const Ink& colour, double layer) {
  const double thinnest = 0.5 / side_px_;
  const double widest = std::max({from_radius, to_radius, thinnest});
  const Vec2 run = to - from;
  const Vec2 per_run = run / (run.squaredNorm() + 1e-12);
  fill({from.cwiseMin(to).array() - widest, from.cwiseMax(to).array() + widest}, colour, layer,
       [&](double x, double y) {
         x -= from.x();
         y -= from.y();
         const double along = std::clamp(x * per_run.x() + y * per_run.y(), 0.0, 1.0);
         const double radius = std::max(from_radius + along * (to_radius - from_radius), thinnest);
         x -= along * run.x();
         y -= along * run.y();
         return x * x + y * y <= radius * radius;
       });
}

void Painter::mottle(int across, int up, double amount, int seed) {
  // Noise is slow to work out, and this is smooth, so it is found on a coarser grid.
  const Size coarse{std::min(12 * across, 128), std::min(12 * up, 128)};
  const Raster<double> noise =
      paint(coarse, [&](const Vec2& uv) { return tiling_noise(uv, {across, up}, 3, seed); });
  std::vector<double> line(coarse.width + 1);
  for (int y = 0; y < side_px_; ++y) {
    const int row = y * coarse.height / side_px_;
    const double above = static_cast<double>(y * coarse.height % side_px_) / side_px_;
    for (int column = 0; column <= coarse.width; ++column) {
      line[column] = std::lerp(noise.pixels[wrapped_index(coarse, column, row)],
                               noise.pixels[wrapped_index(coarse, column, row + 1)], above);
    }
    for (int x = 0; x < side_px_; ++x) {
      const int column = x * coarse.width / side_px_;
      const double past = static_cast<double>(x * coarse.width % side_px_) / side_px_;
      const auto tone = static_cast<float>(
          1 + amount * (line[column] + past * (line[column + 1] - line[column])));
      texels_[index(x, y)] *= Ink(tone, tone, tone, 1);
    }
  }
}

void Painter::speckle(double amount, int seed) {
  std::uint64_t count = 0;
  for (Ink& texel : texels_) {
    const auto tone = static_cast<float>(1 + amount * random_signed(seed, count++));
    texel *= Ink(tone, tone, tone, 1);
  }
}

Ink Painter::mean() const {
  Ink sum = Ink::Zero();
  for (const Ink& texel : texels_) sum += texel;
  return sum / static_cast<float>(texels_.size());
}

osg::ref_ptr<osg::Image> Painter::image() const {
  osg::ref_ptr image = new osg::Image;
  image->allocateImage(side_px_, side_px_, 1, GL_RGBA, GL_UNSIGNED_BYTE);
  unsigned char* byte = image->data();
  for (const Ink& texel : texels_) {
    const Ink scaled = texel.max(0).min(1) * UINT8_MAX + 0.5F;
    for (int part = 0; part < 4; ++part) *byte++ = static_cast<unsigned char>(scaled[part]);
  }
  return image;
}

}  // namespace berm
