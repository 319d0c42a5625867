#include "app/desktop/instructor/strip_charts.h"

#include <fmt/core.h>

#include "app/desktop/screens/overlay_canvas.h"
#include "scenarios/charts/chart.h"
#include "sim/core/channels.h"

namespace berm {

namespace {

constexpr double strip_span_s = 30;

}  // namespace

void StripCharts::lay_out(const Moment& moment) {
  const bool same = scene_ == moment.scene && seat_ == moment.frame->seat;
  scene_ = moment.scene;
  seat_ = moment.frame->seat;
  const std::vector<std::string>& names = scene_->channel_names;
  if (!same) {
    strips_.clear();
    const Cab* cab = moment.cab();
    for (const ChannelRef& channel : cab != nullptr ? cab->charts : std::vector<ChannelRef>()) {
      if (channel.index) strips_.push_back({names.at(*channel.index), channel});
    }
  }
  if (chosen() == chosen_) return;
  const ChannelRef channel{find_channel(names, chosen_)};
  if (!channel.index) return;
  if (!strips_.empty()) strips_.pop_back();
  strips_.push_back({chosen_, channel});
}

void StripCharts::choose(std::string channel, const Moment& moment) {
  chosen_ = std::move(channel);
  lay_out(moment);
}

void StripCharts::read(const Moment& moment) {
  lay_out(moment);
  constexpr double sample_s = 0.1;
  const double now_s = seconds(moment.frame->step);
  for (auto& [name, channel, readings] : strips_) {
    std::erase_if(readings, [&](const Vec2& old) {
      return old.x() > now_s || old.x() < now_s - strip_span_s;
    });
    const std::optional<double> value = channel.in(*moment.frame);
    if (value && (readings.empty() || now_s - readings.back().x() >= sample_s))
      readings.emplace_back(now_s, *value);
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
  for (const auto& [name, channel, readings] : strips_) {
    const double value = channel.in(*moment.frame).value_or(NAN);
    overlay.text(at, name, Face::small, Ink::quiet);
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
