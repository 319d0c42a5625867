#pragma once

#include <gmock/gmock.h>

#include "app/desktop/window/screens.h"
#include "render/gl/device.h"
#include "render/gl/offscreen.h"
#include "tests/app/desktop/desk_rig.h"

namespace berm {

/// The window's screens, worked by its keys and read by their text.
class ScreensRig : public DeskRig {
 protected:
  void start(const Programme& programme = {"sandbox"}) {
    desk.player.set_trainee("Åsa Öberg");
    desk.player.open_now(programme);
    screens.emplace(desk);
    draw();
  }

  /// Twice, so that what the first picture asks of the player shows in the second.
  void draw() {
    for (int shown = 0; shown < 2; shown += screens->draw(size, step_s) ? 1 : 0) tick();
  }

  void press(std::initializer_list<SDL_Keycode> keys) {
    for (const SDL_Keycode key : keys) send_key(key, true);
    draw();
  }

  /// A key that works the machine.
  void hold(SDL_Scancode place, double for_s = step_s) {
    send_key(SDLK_UNKNOWN, true, place);
    tick(steps(for_s));
    send_key(SDLK_UNKNOWN, false, place);
    tick(2);
  }

  void type(const std::string& text) {
    desk.gestures->push_back({.kind = Gesture::Kind::text, .text = text});
  }

  /// From the selected row to the first whose label holds a text, going round.
  static std::optional<int> rows_down_to(const Menu& menu, std::string_view label) {
    const std::vector<MenuRow> rows = menu.page().rows();
    const auto found = std::ranges::find_if(
        rows, [&](const MenuRow& row) { return row.label.find(label) != std::string::npos; });
    if (found == rows.end()) return {};
    return (found - rows.begin() - menu.page().selected + std::ssize(rows)) % std::ssize(rows);
  }

  /// Goes down to a row of the menu, or else of the instructor's panel.
  void select(const std::string& label) {
    const Menu& menu = screens->menu().is_open() ? screens->menu() : screens->panel().menu();
    const int rows = rows_down_to(menu, label).value_or(-1);
    ASSERT_GE(rows, 0) << "no row '" << label << "' in:\n" << screens->words();
    for (int row = 0; row < rows; ++row) send_key(SDLK_DOWN, true);
  }

  void choose(std::initializer_list<std::string> labels) {
    for (const std::string& label : labels) {
      select(label);
      press({SDLK_RETURN});
    }
  }

  std::string seen() {
    draw();
    return screens->words();
  }

  static constexpr Size size{320, 180};
  OffscreenContext context{{640, 360}};
  std::optional<Screens> screens;
};

}  // namespace berm
