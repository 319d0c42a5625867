#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/desktop/desk/gesture.h"
#include "app/desktop/screens/overlay.h"

namespace berm {

/// What is drawn beside the rows.
using Aside = std::function<void(Overlay&, const Rect&)>;

struct MenuRow {
  std::string label;
  std::string value{};
  std::string hint{};
  std::function<void()> choose{};
  std::function<void(int way)> adjust{};  ///< By -1 or 1, for left or right.
  Aside aside{};                          ///< While it is selected, in place of the page's.
  Ink value_ink = Ink::quiet;
};

struct MenuPage {
  std::string title;
  std::function<std::vector<MenuRow>()> rows;  ///< Asked for afresh, so that values stay true.
  Aside aside{};
  /// Typed text goes here, if anywhere; an empty text is a backspace.
  std::function<void(const std::string&)> type{};
  /// When it is opened, and when it is come back to.
  std::function<void()> enter{};
  std::function<void()> leave{};
  /// Before each picture. It may leave the page.
  std::function<void()> update{};
  int selected = 0;
};

/// The size of a menu's sheet and rows.
struct MenuStyle {
  std::string name = "B E R M";
  double width = 440;
  double margin = 28;
  double value_width = 150;
};

/// Pages of rows down the left of the screen, worked by arrows, Enter and Esc (which sticks and
/// gamepads also send), or by the mouse.
class Menu {
 public:
  explicit Menu(MenuStyle style = {}) : style_(std::move(style)) {}

  [[nodiscard]] bool is_open() const { return !trail_.empty(); }
  /// The one that is shown. It must be open.
  [[nodiscard]] const MenuPage& page() const { return trail_.back().page; }
  void open(MenuPage page);
  void back();
  void close();
  /// The first page. It must be open.
  void retitle(std::string title) { trail_.front().page.title = std::move(title); }

  /// `at` is where the pointer is.
  void handle(const Gesture& gesture, const Vec2& at);
  void update();
  /// With the names of the buttons that choose and go back.
  void draw(Overlay& overlay, std::string_view choose = "Enter", std::string_view leave = "Esc");

 private:
  struct Opened {
    MenuPage page;
    int first_shown = 0;
  };

  [[nodiscard]] Rect row_rect(int place) const;
  void drop_page();
  void press_key(const Gesture& gesture, const std::vector<MenuRow>& rows);
  void point(const Gesture& gesture, const Vec2& at, const std::vector<MenuRow>& rows);
  void draw_row(Overlay& overlay, int place, const MenuRow& row, bool selected) const;

  MenuStyle style_;
  std::vector<Opened> trail_;
};

}  // namespace berm
