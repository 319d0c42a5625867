#include "app/desktop/screens/instruments.h"

#include "app/desktop/controls/prompts.h"
#include "app/desktop/runs/wire_warning.h"
#include "app/desktop/screens/cab_display.h"
#include "app/desktop/screens/coaching.h"
#include "app/desktop/screens/lever_diagram.h"
#include "app/desktop/screens/timeline.h"

namespace berm {
namespace {

constexpr double instrument_gap = 8;
constexpr double deduction_shown_s = 7;

void draw_levers(Overlay& overlay, const Vec2& bottom_left, const Moment& moment,
                 const Seat& seat) {
  const bool live = moment.programme.live;
  const Pattern pattern = seat.profile().pattern;
  const Vec2 size = lever_diagram_size + Vec2(0, live ? 28 : 0);
  const Vec2 corner = bottom_left - Vec2(0, size.y());
  overlay.panel(rect_at(corner, size));
  const Cab& cab = *moment.cab();
  if (!live) {
    Levers levers{};
    for (LeverIndex lever = 0; lever < cab.levers.size(); ++lever) {
      levers.at(lever) = cab.levers[lever].in(*moment.frame).value_or(0);
    }
    return draw_lever_diagram(overlay, corner, cab.layout, pattern,
                              cab.layout.inputs_of(pattern, levers), false);
  }
  const bool on_keys = !on_a_device(seat, Input::left_stick_forward);
  draw_lever_diagram(overlay, corner, cab.layout, pattern, seat.inputs(), on_keys);
  const std::string camera = button_for(seat, Input::camera);
  const std::string menu = button_for(seat, Input::menu);
  std::vector<std::array<std::string_view, 2>> keys{{"F1", "Keys"}, {menu, "Menu"}};
  if (moment.aided()) keys.insert(keys.begin(), {camera, "Camera"});
  // There is room for only one of these.
  if (moment.can_change_seats()) {
    keys.insert(keys.begin(), {"F5", "Seat"});
  } else if (on_keys) {
    keys.insert(keys.begin(), {"Shift", "Fine"});
  }
  if (on_keys) keys.insert(keys.begin(), {"↑↓←→", "Travel"});
  overlay.hints(corner + Vec2(12, size.y() - 19), keys);
}

}  // namespace

void draw_banner(Overlay& overlay, Rect& room, const SeatNotice& notice, Ink ink) {
  constexpr double padding = 20;
  // What is too wide for the room is set smaller, and then wrapped.
  const double most_width = std::max(room.sizes().x() - 2 * padding, 200.0);
  const Face face =
      overlay.measure(notice.title, Face::figure).x() > most_width ? Face::strong : Face::figure;
  const Vec2 title = overlay.measure(notice.title, face, most_width);
  const Vec2 detail =
      notice.detail.empty() ? Vec2(0, 0) : overlay.measure(notice.detail, Face::body, most_width);
  const Vec2 size(std::max(title.x(), detail.x()) + 2 * padding,
                  title.y() + detail.y() + (notice.detail.empty() ? 19 : 27));
  const Vec2 top(room.center().x(), room.min().y());
  overlay.box(rect_at(top - Vec2(size.x() / 2, 0), size), Ink::sheet, 10);
  overlay.paragraph(top + Vec2(-title.x() / 2, 9), most_width, notice.title, face, ink);
  overlay.paragraph(top + Vec2(-detail.x() / 2, title.y() + 15), most_width, notice.detail,
                    Face::body, Ink::text);
  room.min().y() += size.y() + instrument_gap;
}

Rect rear_view_rect(const Rect& room, const Moment& moment) {
  const Vec2 size(score_width, score_width * 9 / 16);
  const double below = moment.exercise ? score_height + instrument_gap : 0;
  return rect_at({room.max().x() - size.x(), room.min().y() + below}, size);
}

void draw_instruments(Overlay& overlay, const Rect& room, const Moment& moment, const Seat& seat,
                      const Settings& settings, bool with_score) {
  if (moment.frame->seat && settings.cab_display) {
    draw_cab_display(overlay, room.max() - cab_display_size, moment, settings.units);
  }
  if (moment.frame->seat && settings.lever_diagram) {
    draw_levers(overlay, room.corner(Rect::TopLeft), moment, seat);
  }

  Rect middle = room;
  if (moment.exercise) {
    const Rect rear = rear_view_rect(room, moment);
    draw_coaching(overlay, room.min(), moment, seat);
    if (with_score) draw_score(overlay, {rear.min().x(), room.min().y()}, moment, !moment.aided());
    if (with_score && moment.aided()) {
      const Vec2 corner = settings.rear_view
                              ? Vec2(rear.corner(Rect::TopLeft) + Vec2(0, instrument_gap))
                              : rear.min();
      draw_deductions(overlay, corner, moment, moment.frame->step - steps(deduction_shown_s),
                      settings.rear_view ? 1 : 3, true);
    }
    middle.min().x() += coaching_width + instrument_gap;
    middle.max().x() -= score_width + instrument_gap;
  }
  if (moment.paused_by_instructor)
    draw_banner(overlay, middle, {"Paused by the instructor", ""}, Ink::accent);
  if (!moment.programme.live) {
    middle.min().y() = draw_caption(overlay, *moment.frame, middle);
  } else if (const std::optional<SeatNotice> notice = seat.notice()) {
    draw_banner(overlay, middle, *notice, Ink::accent);
  }
  if (const std::optional<WireWarning> wire = wire_warning(moment)) {
    draw_banner(overlay, middle,
                {"Power line: " + length_text(wire->clearance_m, settings.units),
                 "Keep " + length_text(wire->limit_m, settings.units) + " away."},
                wire->urgency < 1 ? Ink::accent : Ink::danger);
  }
  for (const std::string& warning : read_warnings(moment)) {
    draw_banner(overlay, middle, {warning, ""}, Ink::danger);
  }
}

}  // namespace berm
