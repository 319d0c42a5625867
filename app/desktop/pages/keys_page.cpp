#include "app/desktop/pages/pages.h"
#include "app/desktop/screens/lever_diagram.h"

namespace berm {
namespace {

struct KeyRow {
  std::string_view effect;
  std::string key;
  std::string_view gamepad;
};

std::vector<KeyRow> key_rows() {
  const auto letter = [](Input input) { return key_name(*key_for(input)); };
  return {
      {"Travel; fine control", "↑ ↓ ← →; Shift", "Triggers and bumpers"},
      {"Lock lever; horn", "Space; " + letter(Input::horn), "B; A"},
      {"Seat belt; engine key", "F4; F2", "Click left; right stick"},
      {"Look left; look right", letter(Input::look_left) + "; " + letter(Input::look_right),
       "Hold pad ←; pad →"},
      {"Look up; look down", letter(Input::look_up) + "; " + letter(Input::look_down),
       "Hold pad ↑; pad ↓"},
      {"Lean left; right; forward; back",
       letter(Input::lean_left) + "; " + letter(Input::lean_right) + "; " +
           letter(Input::lean_forward) + "; " + letter(Input::lean_back) + ", or right drag",
       ""},
      {"Throttle", "Page Up, Page Down", "Pad ↓"},
      {"Travel speed; auto-idle", letter(Input::travel_gear) + "; F3", "X"},
      {"Hook on or off", letter(Input::hook), "Pad ↑"},
      {"Camera", "C, or 1 to 9", "Y"},
      {"Turn the view; zoom; reset", "Drag; wheel; Home", ""},
      {"Rear view; cab display", "V; Tab", ""},
      {"Cut and fill colours", "G", ""},
      {"Change seats", "F5", "In the menu"},
      {"Instructor's panel; full screen", "F9; F11", ""},
      {"Pause and menu", "Esc", "Start"},
  };
}

void draw_keys(Overlay& overlay, const Rect& rect, const Seat& seat) {
  overlay.box(rect, Ink::sheet, 12);
  draw_lever_diagram(overlay, {rect.center().x() - lever_diagram_size.x() / 2, rect.min().y() + 14},
                     seat.layout(), seat.profile().pattern, {}, true);
  Vec2 at = rect.min() + Vec2(32, 170);
  const Vec2 to_key(240, 0);
  const Vec2 to_gamepad(430, 0);
  overlay.text(at + to_key, "Keyboard", Face::small, Ink::accent);
  overlay.text(at + to_gamepad, "Gamepad", Face::small, Ink::accent);
  for (const KeyRow& row : key_rows()) {
    at.y() += 27;
    overlay.text(at, row.effect, Face::body);
    overlay.keycap(at + to_key, row.key);
    overlay.text(at + to_gamepad, row.gamepad, Face::body, Ink::quiet);
  }
}

}  // namespace

MenuPage keys_page(const PageContext& context) {
  return {"Keys",
          [=] {
            const std::string how_to_work = context.desk.seat->layout().how_to_work;
            return std::vector<MenuRow>{{"Back", "", how_to_work, [=] { context.menu.back(); }}};
          },
          [=](Overlay& overlay, const Rect& rect) {
            draw_keys(overlay, rect, context.desk.seat.copy());
          }};
}

}  // namespace berm
