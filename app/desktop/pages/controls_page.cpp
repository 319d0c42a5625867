#include <fmt/core.h>

#include "app/desktop/controls/profile_file.h"
#include "app/desktop/core/seat_files.h"
#include "app/desktop/pages/pages.h"
#include "app/desktop/screens/lever_diagram.h"
#include "app/desktop/screens/rows.h"

namespace berm {
namespace {

void draw_device(Overlay& overlay, const Vec2& at, double width, const Device& device,
                 bool in_use) {
  constexpr std::size_t most_axes = 8;
  overlay.text(at, device.name, Face::strong, Ink::text, Align::left, width - 100);
  overlay.text(at + Vec2(width, 0), in_use ? "in use" : "not in use", Face::small,
               in_use ? Ink::good : Ink::quiet, Align::right);
  const double pitch = (width + 10) / most_axes;
  for (std::size_t axis = 0; axis < std::min(most_axes, device.axes.size()); ++axis) {
    const Rect track = rect_at(at + Vec2(static_cast<double>(axis) * pitch, 17), {pitch - 10, 6});
    overlay.box(track, Ink::well, 3);
    overlay.disc(track.center() + Vec2(device.axes[axis].value_or(0) * track.sizes().x() / 2, 0), 5,
                 device.axes[axis] ? Ink::accent : Ink::quiet);
  }
  for (std::size_t button = 0; button < std::min<std::size_t>(40, device.buttons.size());
       ++button) {
    overlay.disc(at + Vec2(4 + 13.0 * static_cast<double>(button), 38), 4,
                 device.buttons[button] ? Ink::accent : Ink::well);
  }
}

/// Every device live, under a diagram.
void draw_devices(Overlay& overlay, const Rect& rect, const Seat& seat, const Inputs& shown) {
  overlay.box(rect, Ink::sheet, 12);
  draw_lever_diagram(overlay,
                     {rect.center().x() - lever_diagram_size.x() / 2, rect.min().y() + 100},
                     seat.layout(), seat.profile().pattern, shown, false);
  Vec2 at = rect.min() + Vec2(32, 270);
  if (seat.devices().empty()) {
    overlay.text({rect.center().x(), at.y() + 60}, "No joystick, pedals or gamepad is plugged in.",
                 Face::body, Ink::quiet, Align::centre);
  }
  for (const Device& device : seat.devices()) {
    if (at.y() + 50 > rect.max().y()) break;
    draw_device(overlay, at, rect.sizes().x() - 64, device,
                !seat.mounting().bindings_of(device).empty());
    at.y() += 72;
  }
}

void draw_heading(Overlay& overlay, const Rect& rect, std::string_view title,
                  std::string_view detail, Ink ink) {
  overlay.text({rect.center().x(), rect.min().y() + 42}, title, Face::figure, Ink::text,
               Align::centre);
  overlay.text({rect.center().x(), rect.min().y() + 72}, detail, Face::body, ink, Align::centre);
}

void draw_guide(Overlay& overlay, const Rect& rect, const Seat& seat, const SetupGuide& guide) {
  Inputs wanted;
  if (!guide.done() && !guide.letting_go()) wanted[guide.asked()] = 1;
  draw_devices(overlay, rect, seat, wanted);
  if (guide.done()) return;
  if (guide.letting_go()) return draw_heading(overlay, rect, "Now let it go", "", Ink::good);
  std::string detail = is_move(guide.asked()) ? "all the way, and hold it there" : "";
  if (moves_head(guide.asked())) detail = "Press a button or a hat, or hold an axis at its end.";
  if (const auto taken = guide.taken_by()) {
    detail = fmt::format("That one is “{}” already. Try another.", seat.effect_of(*taken));
  }
  draw_heading(overlay, rect, request_for(guide.asked()), detail,
               guide.taken_by() ? Ink::danger : Ink::quiet);
}

MenuPage guide_page(const PageContext& context) {
  context.desk.guide.set(SetupGuide());
  const auto guide = [=] { return context.desk.guide.copy().value(); };
  const auto finish = [=] {
    Profile made = context.preferences.profile;
    made.mounts = guide().mounts();
    made.inverted = {};
    if (!made.mounts.empty())
      context.preferences.add_profile(as_file_name(made.mounts.front().name), made);
    context.menu.back();
  };
  const auto rows = [=] {
    std::vector<MenuRow> all{
        {"Save and finish", "", "What has not been bound stays on the keyboard.", finish},
        {"Cancel", "", "", [=] { context.menu.back(); }}};
    if (guide().done()) return all;
    all.insert(
        all.begin(),
        {"Skip this one", fmt::format("{} of {}", guide().step() + 1, SetupGuide::step_count),
         "For a pedal or a button that the seat does not have. Once the sticks are bound, "
         "holding one over does the same.",
         [=] { context.desk.guide->value().skip(); }});
    return all;
  };
  return {.title = "Set-up guide",
          .rows = rows,
          .aside =
              [=](Overlay& overlay, const Rect& rect) {
                draw_guide(overlay, rect, context.desk.seat.copy(), guide());
              },
          .leave = [=] { context.desk.guide.set({}); },
          .update =
              [=] {
                if (guide().done()) finish();
              }};
}

MenuPage invert_page(const PageContext& context) {
  return {"Invert", [&inverted = context.preferences.profile.inverted] {
            constexpr std::array labels{
                "Left stick, fore and aft", "Left stick, sideways", "Right stick, fore and aft",
                "Right stick, sideways",    "Left pedal",           "Right pedal"};
            std::vector<MenuRow> rows;
            rows.reserve(labels.size());
            for (std::size_t axis = 0; axis < labels.size(); ++axis) {
              rows.push_back(switch_row(labels.at(axis), "The keyboard is never inverted.",
                                        inverted.at(axis)));
            }
            return rows;
          }};
}

}  // namespace

MenuPage controls_page(const PageContext& context) {
  const auto rows = [=] {
    Preferences& preferences = context.preferences;
    Profile& profile = preferences.profile;
    const auto next_pattern = [&profile](int way) {
      profile.pattern = stepped(std::array{Pattern::iso, Pattern::backhoe}, profile.pattern, way);
    };
    const auto next_profile = [&preferences](int way) {
      std::vector<std::string> names = profile_names();
      const std::string usual = Settings().profile;
      if (std::ranges::count(names, usual) == 0) names.push_back(usual);
      preferences.use_profile(stepped(names, preferences.settings.profile, way));
    };
    const std::string pattern_hint = context.desk.seat->layout().pattern_hint;
    return std::vector<MenuRow>{
        {"Pattern",
         profile.pattern == Pattern::iso ? "ISO" : "backhoe",
         pattern_hint,
         {},
         next_pattern},
        context.link("Set-up guide", "", "Binds any sticks and pedals, and measures their travel.",
                     guide_page),
        {"Profile",
         preferences.settings.profile,
         "The guide saves one for each set of devices.",
         {},
         next_profile},
        share_row("Dead zone", "Travel about the centre that does nothing.", profile.dead_zone,
                  0.02, 0.5),
        share_row("Curve", "More gives finer control near the centre.", profile.curve, 0.1, 1),
        context.link("Invert", "", "", invert_page)};
  };
  return {"Controls", rows, [=](Overlay& overlay, const Rect& rect) {
            const Seat seat = context.desk.seat.copy();
            draw_devices(overlay, rect, seat, seat.inputs());
            draw_heading(overlay, rect,
                         seat.profile().pattern == Pattern::iso ? "ISO pattern" : "Backhoe pattern",
                         "Seen from above, as the sticks stand now", Ink::quiet);
          }};
}

}  // namespace berm
