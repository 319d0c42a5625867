#include "app/desktop/instructor/strip_charts.h"

#include <fmt/core.h>

#include "app/desktop/screens/overlay_canvas.h"
#include "scenarios/charts/chart.h"

namespace berm {

namespace {

constexpr double strip_span_s = 30;

}  // namespace

void StripCharts::read(const Moment& moment) {
  constexpr double sample_s = 0.1;
  const double now_s = seconds(moment.frame->step);
  for (auto& [channel, readings] : strips_) {
    std::erase_if(readings, [&](const Vec2& old) {
      return old.x() > now_s || old.x() < now_s - strip_span_s;
    });
    if (readings.empty() || now_s - readings.back().x() >= sample_s)
      readings.emplace_back(now_s, Readings(*moment.scene, *moment.frame)[channel]);
  }
}

double StripCharts::draw(Overlay& overlay, const Vec2& corner, double width,
                         const Moment& moment) const {
  constexpr double pitch = 62;
  constexpr double padding = 14;
  const double height = pitch * static_cast<double>(strips_.size()) + padding;
  overlay.panel(rect_at(corner, {width, height}));
  const double now_s = seconds(moment.frame->step);
  OverlayCanvas canvas(overlay);
  Vec2 at = corner + Vec2(padding, padding + 2);
  for (const auto& [channel, readings] : strips_) {
    const double value = Readings(*moment.scene, *moment.frame)[channel];
    overlay.text(at, channel, Face::small, Ink::quiet);
    overlay.text(at + Vec2(width - 2 * padding, 0),
                 fmt::format("{:.{}f}", value, std::abs(value) < 100 ? 2 : 0), Face::strong,
                 Ink::text, Align::right);

    const Rect plot = rect_at(at + Vec2(0, 12), {width - 2 * padding, pitch - 26});
    overlay.box(plot, Ink::well, 3);
    Rect range(Vec2(now_s - strip_span_s, 0), Vec2(now_s, 1));
    for (const Vec2& reading : readings) range.extend(reading);
    constexpr double inset = 3;
    const Chart chart(canvas,
                      Axis::exact(range.min().x(), range.max().x(), plot.min().x(), plot.max().x()),
                      Axis::exact(range.min().y(), range.max().y(), plot.max().y() - inset,
                                  plot.min().y() + inset));
    chart.line(std::vector(readings.begin(), readings.end()), Style::run);
    at.y() += pitch;
  }
  return height;
}

}  // namespace berm
