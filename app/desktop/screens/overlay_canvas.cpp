#include "app/desktop/screens/overlay_canvas.h"

namespace berm {
namespace {

double line_width_of(Style style) {
  switch (style) {
    case Style::found:
    case Style::expert:
      return 1;
    case Style::curve:
      return 2;
    case Style::high:
    case Style::on_grade:
    case Style::low:
      return 2.5;
    default:
      return 1.5;
  }
}

}  // namespace

Ink ink_of(Style style) {
  switch (style) {
    case Style::grid:
    case Style::tolerance:
      return Ink::well;
    case Style::found:
    case Style::peer:
      return Ink::rule;
    case Style::label:
    case Style::uncounted:
    case Style::going_back:
      return Ink::quiet;
    case Style::curve:
    case Style::dig:
    case Style::run:
      return Ink::accent;
    case Style::pass_mark:
    case Style::passed:
    case Style::dump:
    case Style::on_grade:
      return Ink::good;
    case Style::missed:
    case Style::high:
      return Ink::danger;
    case Style::carry:
    case Style::low:
      return Ink::fill;
    case Style::load:
    case Style::earth:
      return Ink::soil;
    default:
      return Ink::text;
  }
}

void OverlayCanvas::line(std::span<const Vec2> points, Style style) {
  if (style != Style::grid) return overlay_.line(points, ink_of(style), line_width_of(style));
  // A box falls on whole pixels, so it stays sharp.
  overlay_.box(Rect(points.front()).extend(points.back()).extend(points.front() + Vec2::Ones()),
               ink_of(style));
}

void OverlayCanvas::band(std::span<const Vec2> tops, std::span<const Vec2> bottoms, Style style) {
  for (std::size_t i = 1; i < tops.size(); ++i) {
    overlay_.polygon(std::array{tops[i - 1], tops[i], bottoms[i], bottoms[i - 1]}, ink_of(style));
  }
}

void OverlayCanvas::box(const Rect& rect, Style style) { overlay_.box(rect, ink_of(style)); }

void OverlayCanvas::dot(const Vec2& centre, double radius, Style style) {
  overlay_.disc(centre, radius, ink_of(style));
}

void OverlayCanvas::text(const Vec2& at, std::string_view words, Style style, Anchor anchor) {
  constexpr std::array aligns{Align::left, Align::centre, Align::right};
  overlay_.text(at, words, Face::small, ink_of(style), aligns.at(static_cast<std::size_t>(anchor)));
}

double draw_legend_entry(Overlay& overlay, const Vec2& at, Ink ink, std::string_view label) {
  overlay.box(rect_at(at - Vec2(0, 6), {12, 12}), ink, 3);
  overlay.text(at + Vec2(18, 0), label, Face::small, Ink::quiet);
  return overlay.measure(label, Face::small).x() + 36;
}

}  // namespace berm
