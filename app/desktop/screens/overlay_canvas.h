#pragma once

#include "app/desktop/screens/overlay.h"
#include "scenarios/charts/canvas.h"

namespace berm {

/// Draws charts on the overlay, in its inks.
class OverlayCanvas final : public Canvas {
 public:
  explicit OverlayCanvas(Overlay& overlay) : overlay_(overlay) {}

  void line(std::span<const Vec2> points, Style style) override;
  void band(std::span<const Vec2> tops, std::span<const Vec2> bottoms, Style style) override;
  void box(const Rect& rect, Style style) override;
  void dot(const Vec2& centre, double radius, Style style) override;
  void text(const Vec2& at, std::string_view words, Style style, Anchor anchor) override;

 private:
  Overlay& overlay_;
};

Ink ink_of(Style style);

/// A colour's swatch and its meaning, by the middle of the left edge. Returns the width taken.
double draw_legend_entry(Overlay& overlay, const Vec2& at, Ink ink, std::string_view label);

}  // namespace berm
