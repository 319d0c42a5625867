#include "app/desktop/screens/timeline.h"

#include <fmt/core.h>

#include <algorithm>

#include "sim/core/latest_event.h"
#include "training/reports/page.h"

namespace berm {
namespace {

constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr double skip_s = 5;

std::string tenths_text(Step step) {
  return fmt::format("{}.{}", clock_text(seconds(step)), step * 10 / steps_per_second % 10);
}

Ink event_ink(std::string_view kind) {
  constexpr std::array mishaps{"deduction", "collision",      "cave-in",
                               "tip-over",  "service-strike", "fault"};
  if (kind == "goal") return Ink::good;
  if (kind == "note") return Ink::accent;
  return std::ranges::count(mishaps, kind) > 0 ? Ink::danger : Ink::quiet;
}

/// A script's end is not known until it is reached, so its bar grows a half minute at a time.
double span_of(const Moment& moment) {
  const Step stride = steps(30);
  const Step end = moment.end_known ? moment.furthest : (moment.furthest / stride + 1) * stride;
  return static_cast<double>(std::max<Step>(1, end - moment.first));
}

}  // namespace

bool Timeline::press_key(const Gesture& gesture, const Moment& moment) {
  const auto change_speed = [&](int by) {
    const auto now = std::ranges::find(speeds, moment.speed) - speeds.begin();
    player_.set_speed(speeds.at(std::clamp<std::ptrdiff_t>(now + by, 0, speeds.size() - 1)));
  };
  switch (gesture.key) {
    case SDLK_SPACE:
    case SDLK_RETURN:
      if (!gesture.repeated) player_.toggle_playing();
      return true;
    case SDLK_LEFT:
    case SDLK_RIGHT:
      player_.skip(steps(gesture.key == SDLK_LEFT ? -skip_s : skip_s), false);
      return true;
    case SDLK_COMMA:
    case SDLK_PERIOD:
      player_.skip(gesture.key == SDLK_COMMA ? -1 : 1, true);
      return true;
    case SDLK_UP:
    case SDLK_DOWN:
      change_speed(gesture.key == SDLK_UP ? 1 : -1);
      return true;
    case SDLK_t:
      player_.take_over();
      return true;
    default:
      return false;
  }
}

bool Timeline::handle(const Gesture& gesture, const Vec2& at, const Moment& moment) {
  using enum Gesture::Kind;
  if (gesture.kind == key) return press_key(gesture, moment);
  if (gesture.kind == release) scrubbing_ = false;
  pointer_ = at;
  if (gesture.kind == press && panel_.contains(at)) {
    if (at.x() < track_.min().x() - 10) player_.toggle_playing();
    scrubbing_ = track_.exteriorDistance(at) < 14;
  } else if (gesture.kind != move || !scrubbing_) {
    return false;
  }
  const double share = std::clamp((at.x() - track_.min().x()) / track_.sizes().x(), 0.0, 1.0);
  if (scrubbing_) player_.seek(moment.first + std::lround(share * span_of(moment)));
  return true;
}

double Timeline::x_of(Step step, const Moment& moment) const {
  return track_.min().x() +
         track_.sizes().x() * static_cast<double>(step - moment.first) / span_of(moment);
}

void Timeline::draw_events(Overlay& overlay, const Moment& moment) const {
  const Event* pointed = nullptr;
  for (const Event& event : *moment.events) {
    if (event.kind == "camera" || event.step < moment.first) continue;
    const Vec2 at(x_of(event.step, moment), track_.min().y() - 7);
    overlay.disc(at, 3, event_ink(event.kind));
    if ((at - pointer_).norm() < 10) pointed = &event;
  }
  if (pointed == nullptr) return;
  const std::string text =
      pointed->kind == "caption" ? pointed->detail : pointed->kind + "  " + pointed->detail;
  const Vec2 half = overlay.measure(text, Face::small) / 2 + Vec2(8, 5);
  const Vec2 at(std::max(half.x(), std::min(pointer_.x(), overlay.size().x() - half.x())),
                panel_.min().y() - 16);
  overlay.box({at - half, at + half}, Ink::dark, 5);
  overlay.text(at, text, Face::small, Ink::text, Align::centre);
}

void Timeline::draw(Overlay& overlay, const Moment& moment) {
  constexpr double margin = 16;
  panel_ = {Vec2(margin, overlay.size().y() - margin - height),
            overlay.size() - Vec2(margin, margin)};
  overlay.panel(panel_);
  const Vec2 button = panel_.min() + Vec2(34, height / 2);
  overlay.disc(button, 20, Ink::accent);
  if (moment.playing) {
    for (const double x : {-7, 2})
      overlay.box(rect_at(button + Vec2(x, -8), {5, 16}), Ink::dark, 1);
  } else {
    overlay.polygon(
        std::array<Vec2, 3>{button + Vec2(-6, -9), button + Vec2(10, 0), button + Vec2(-6, 9)},
        Ink::dark);
  }

  track_ = rect_at(panel_.min() + Vec2(76, 19), {panel_.sizes().x() - 76 - 24, 6});
  const double now_x = x_of(moment.frame->step, moment);
  overlay.bar(track_, (now_x - track_.min().x()) / track_.sizes().x(), Ink::accent);
  overlay.disc({now_x, track_.center().y()}, 7, Ink::text);

  const Vec2 below = track_.min() + Vec2(0, 29);
  overlay.text(below,
               fmt::format("{} / {}", tenths_text(moment.frame->step),
                           moment.end_known ? tenths_text(moment.furthest) : "…"),
               Face::strong);
  overlay.text(below + Vec2(150, 0), fmt::format("{}×", moment.speed), Face::strong, Ink::accent);
  constexpr auto keys =
      std::to_array<std::array<std::string_view, 2>>({{"Space", "Play or pause"},
                                                      {"← →", "5 s"},
                                                      {", .", "One step"},
                                                      {"↑ ↓", "Speed"},
                                                      {"C", "Camera"},
                                                      {"T", "Take over from here"},
                                                      {"Esc", "Menu"}});
  overlay.hints(below + Vec2(215, 0), keys);
  draw_events(overlay, moment);
}

double draw_caption(Overlay& overlay, const Frame& frame, const Rect& room) {
  const double top = room.min().y();
  const Event* caption = latest_event(*frame.events, "caption");
  if (caption == nullptr || caption->detail.empty()) return top;
  const Vec2 padding(16, 9);
  const double most_width = std::min(760.0, room.sizes().x() - 2 * padding.x());
  const Vec2 size = overlay.measure(caption->detail, Face::figure, most_width);
  const Vec2 corner(room.center().x() - size.x() / 2, top + padding.y());
  overlay.panel({corner - padding, corner + size + padding});
  overlay.paragraph(corner, most_width, caption->detail, Face::figure, Ink::text);
  return top + size.y() + 3 * padding.y();
}

}  // namespace berm
