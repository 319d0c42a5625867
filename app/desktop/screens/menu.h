#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/desktop/screens/overlay.h"
#include "app/desktop/window/desk.h"

namespace berm {

struct MenuRow {
  std::string label;
  std::string value{};
  std::string hint{};
  std::function<void()> choose{};
  std::function<void(int way)> adjust{};  ///< By -1 or 1, for left or right.
};

struct MenuPage {
  std::string title;
  std::function<std::vector<MenuRow>()> rows;  ///< Asked for afresh, so that values stay true.
  /// Drawn beside the rows.
  std::function<void(Overlay&, const Rect&)> aside{};
  /// Typed text goes here, if anywhere; an empty text is a backspace.
  std::function<void(const std::string&)> type{};
  std::function<void()> leave{};
  /// Before each picture. It may leave the page.
  std::function<void()> update{};
};

/// Pages of rows down the left of the screen, worked by arrows, Enter and Esc (which sticks and
/// gamepads also send), or by the mouse.
class Menu {
 public:
  [[nodiscard]] bool is_open() const { return !trail_.empty(); }
  void open(MenuPage page) { trail_.push_back({std::move(page)}); }
  void back();
  void close();

  /// `at` is where the pointer is.
  void handle(const Gesture& gesture, const Vec2& at);
  void update();
  void draw(Overlay& overlay);

 private:
  struct Opened {
    MenuPage page;
    int selected = 0;
    int first_shown = 0;
  };

  void press_key(const Gesture& gesture, const std::vector<MenuRow>& rows);
  void point(const Gesture& gesture, const Vec2& at, const std::vector<MenuRow>& rows);

  std::vector<Opened> trail_;
};

}  // namespace berm
