#include "app/desktop/screens/lever_diagram.h"
#include "app/desktop/screens/pages.h"

namespace berm {
namespace {

struct KeyRow {
  std::string_view effect;
  std::string_view key;
  std::string_view gamepad;
};

constexpr auto key_rows = std::to_array<KeyRow>({
    {"Travel", "↑ ↓ ← →", "Triggers and bumpers"},
    {"Fine control", "Shift", ""},
    {"Hydraulic lock", "Space", "B"},
    {"Horn", "H", "A"},
    {"Travel speed", "T", "X"},
    {"Throttle", "Page Up, Page Down", ""},
    {"Engine key; auto-idle", "F2; F3", ""},
    {"Hook on or off", "B", ""},
    {"Camera", "C, or 1 to 9", "Y"},
    {"Look round; zoom", "Drag; wheel", "Direction pad"},
    {"Look ahead", "Home", ""},
    {"Rear view; cab display", "V; Tab", ""},
    {"Full screen", "F11", ""},
    {"Pause and menu", "Esc", "Start"},
});

void draw_keys(Overlay& overlay, const Rect& rect, Pattern pattern) {
  overlay.box(rect, Ink::sheet, 12);
  draw_lever_diagram(overlay, {rect.center().x() - lever_diagram_size.x() / 2, rect.min().y() + 14},
                     pattern, {}, true);
  Vec2 at = rect.min() + Vec2(32, 170);
  const Vec2 to_key(215, 0);
  const Vec2 to_gamepad(385, 0);
  overlay.text(at + to_key, "Keyboard", Face::small, Ink::accent);
  overlay.text(at + to_gamepad, "Gamepad", Face::small, Ink::accent);
  for (const KeyRow& row : key_rows) {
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
            return std::vector<MenuRow>{
                {"Back", "",
                 "To dig: stick out, boom down until the teeth bite, then stick in and curl the "
                 "bucket. Boom up, swing, and dump.",
                 [=] { context.menu.back(); }}};
          },
          [=](Overlay& overlay, const Rect& rect) {
            draw_keys(overlay, rect, context.preferences.profile.pattern);
          }};
}

}  // namespace berm
