#include "render/solids/decal.h"

#include <array>

namespace berm {
namespace {

using Spot = Eigen::Vector2f;

Spot spot_of(const SolidVertex& vertex) { return {vertex.at_m.x(), vertex.at_m.z()}; }

void fill_triangle(osg::Image& image, const std::array<Spot, 3>& corners, const Vec3f& colour) {
  const auto side_of = [&](std::size_t edge, const Spot& point) {
    const Spot run = corners[(edge + 1) % 3] - corners[edge];
    const Spot offset = point - corners[edge];
    return run.x() * offset.y() - run.y() * offset.x();
  };
  if (side_of(0, corners[2]) <= 0) return;
  const Eigen::Vector2i low = corners[0].cwiseMin(corners[1]).cwiseMin(corners[2]).cast<int>();
  const Eigen::Vector2i high = corners[0].cwiseMax(corners[1]).cwiseMax(corners[2]).cast<int>();
  for (int row = low.y(); row <= high.y(); ++row) {
    for (int column = low.x(); column <= high.x(); ++column) {
      const Spot centre = Eigen::Vector2i(column, row).cast<float>().array() + 0.5F;
      if (std::min({side_of(0, centre), side_of(1, centre), side_of(2, centre)}) >= 0)
        image.setColor({colour.x(), colour.y(), colour.z(), 1}, column, row);
    }
  }
}

}  // namespace

Decal::Decal(const SolidMesh& artwork) {
  constexpr float longer_side_px = 384;
  constexpr float margin = 0.04F;
  Eigen::AlignedBox2f area_m;
  for (const SolidVertex& vertex : artwork.vertices) area_m.extend(spot_of(vertex));
  const Spot margin_m = Spot::Constant(margin * area_m.sizes().maxCoeff());
  area_m = {area_m.min() - margin_m, area_m.max() + margin_m};
  const Spot size_px = (area_m.sizes() * longer_side_px / area_m.sizes().maxCoeff()).array().ceil();

  // Clear texels are black, so that the mip-maps hold colour times cover.
  osg::ref_ptr image = new osg::Image;
  image->allocateImage(static_cast<int>(size_px.x()), static_cast<int>(size_px.y()), 1, GL_RGBA,
                       GL_UNSIGNED_BYTE);
  std::fill_n(image->data(), image->getTotalSizeInBytes(), 0);
  for (std::size_t first = 0; first < artwork.corners.size(); first += 3) {
    const auto vertex = [&](std::size_t i) { return artwork.vertices[artwork.corners[first + i]]; };
    const auto texel = [&](std::size_t i) -> Spot {
      return (spot_of(vertex(i)) - area_m.min())
          .cwiseQuotient(area_m.sizes())
          .cwiseProduct(size_px);
    };
    fill_triangle(*image, {texel(0), texel(1), texel(2)}, vertex(0).colour);
  }
  picture = new osg::Texture2D(image);
  picture->setResizeNonPowerOfTwoHint(false);
  picture->setWrap(osg::Texture::WRAP_S, osg::Texture::CLAMP_TO_EDGE);
  picture->setWrap(osg::Texture::WRAP_T, osg::Texture::CLAMP_TO_EDGE);

  for (const Spot& uv : {Spot(0, 0), Spot(1, 0), Spot(1, 1), Spot(0, 1)}) {
    const Spot at_m = area_m.min() + uv.cwiseProduct(area_m.sizes());
    square.add({.at_m = {at_m.x(), 0, at_m.y()},
                .normal = -Vec3f::UnitY(),
                .gloss = artwork.vertices.front().gloss,
                .colour = {uv.x(), uv.y(), 0}});
  }
  square.quad(0, 1, 2, 3);
}

}  // namespace berm
