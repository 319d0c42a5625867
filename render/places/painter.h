#pragma once

#include <osg/Image>
#include <span>
#include <vector>

#include "sim/core/geometry.h"

namespace berm {

/// A colour as its texture will hold it, and an alpha.
using Ink = Eigen::Array4f;

inline Ink ink(const Vec3f& colour, double tone = 1, double alpha = 1) {
  const Vec3f toned = colour * static_cast<float>(tone);
  return {toned.x(), toned.y(), toned.z(), static_cast<float>(alpha)};
}

/// Paints a square texture. Places and lengths are shares of its side, with y up. What goes over an
/// edge comes back at the other, and what has the greater `layer` stays in front.
class Painter {
 public:
  /// The side is a power of two.
  explicit Painter(int side_px);

  /// Replaces each texel by `repaint(place, ink)`.
  template <class Repaint>
  void each(Repaint repaint) {
    for (int y = 0; y < side_px_; ++y) {
      for (int x = 0; x < side_px_; ++x) {
        Ink& texel = texels_[index(x, y)];
        texel = repaint(Vec2((x + 0.5) / side_px_, (y + 0.5) / side_px_), texel);
      }
    }
  }

  void rectangle(const Vec2& low, const Vec2& high, const Ink& colour);
  /// Convex and anticlockwise.
  void polygon(std::span<const Vec2> corners, const Ink& colour);
  /// A line with round ends, which tapers from one radius to the other.
  void stroke(const Vec2& from, const Vec2& to, double from_radius, double to_radius,
              const Ink& colour, double layer = 0);

  /// Multiplies the colours by 1 plus smooth noise that repeats so many times across and up.
  void mottle(int across, int up, double amount, int seed);
  /// The same with a different number at every texel.
  void speckle(double amount, int seed);

  [[nodiscard]] Ink mean() const;
  [[nodiscard]] osg::ref_ptr<osg::Image> image() const;

 private:
  [[nodiscard]] std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y & (side_px_ - 1)) * side_px_ + (x & (side_px_ - 1));
  }
  template <class Inside>
  void fill(const Eigen::AlignedBox2d& bounds, const Ink& colour, double layer, Inside inside);

  int side_px_;
  std::vector<Ink> texels_;
  std::vector<float> layers_;
};

}  // namespace berm
