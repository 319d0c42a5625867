#include "app/desktop/screens/chart.h"

#include <fmt/core.h>

#include <algorithm>

namespace berm {

Chart::Chart(Overlay& overlay, const Rect& rect, const Rect& range)
    : overlay_(overlay),
      rect_(rect),
      across_(range.min().x(), range.max().x(), rect.min().x(), rect.max().x(),
              std::clamp(static_cast<int>(rect.sizes().x() / 28), 2, 16)),
      up_(range.min().y(), range.max().y(), rect.max().y(), rect.min().y(),
          std::clamp(static_cast<int>(rect.sizes().y() / 24), 2, 6)) {}

void Chart::rule_heights(std::string_view unit) const {
  for (int tick = 0; tick <= up_.ticks(); ++tick) {
    const Vec2 left(rect_.min().x(), up_.px(up_.tick(tick)));
    overlay_.box(rect_at(left, {rect_.sizes().x(), 1}), Ink::well);
    overlay_.text(left - Vec2(8, 0), fmt::format("{:g}{}", up_.tick(tick), unit), Face::small,
                  Ink::quiet, Align::right);
  }
}

void Chart::label_lengths(std::string_view unit) const {
  for (int tick = 0; tick <= across_.ticks(); ++tick) {
    overlay_.text({across_.px(across_.tick(tick)), rect_.max().y() + 12},
                  fmt::format("{:g}{}", across_.tick(tick), tick == 0 ? unit : ""), Face::small,
                  Ink::quiet, Align::centre);
  }
}

void Chart::mark_height(double value, std::string_view label, Ink ink) const {
  const Vec2 right(rect_.max().x(), up_.px(value));
  overlay_.line(std::array{Vec2(rect_.min().x(), right.y()), right}, ink, 1.5);
  overlay_.text(right + Vec2(6, 0), label, Face::small, ink);
}

void Chart::trace(std::span<const Vec2> values, Ink ink, double width) const {
  std::vector<Vec2> points(values.size());
  std::ranges::transform(values, points.begin(), [&](const Vec2& value) { return at(value); });
  overlay_.line(points, ink, width);
}

double draw_legend_entry(Overlay& overlay, const Vec2& at, Ink ink, std::string_view label) {
  overlay.box(rect_at(at - Vec2(0, 6), {12, 12}), ink, 3);
  overlay.text(at + Vec2(18, 0), label, Face::small, Ink::quiet);
  return overlay.measure(label, Face::small).x() + 36;
}

}  // namespace berm
