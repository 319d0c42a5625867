#include "app/desktop/screens/menu.h"

#include <algorithm>

namespace berm {
namespace {

constexpr double sheet_width = 440;
constexpr double sheet_margin = 28;
constexpr double rows_top = 132;
constexpr double row_height = 40;
constexpr int rows_shown = 11;
constexpr double value_width = 150;
const Rect back_button = rect_at({sheet_margin, 30}, {sheet_width - 2 * sheet_margin, 80});

Rect row_rect(int place) {
  return rect_at({sheet_margin, rows_top + place * row_height},
                 {sheet_width - 2 * sheet_margin, row_height - 2});
}

void work(const MenuRow& row, int way) {
  if (row.adjust) {
    row.adjust(way);
  } else if (row.choose && way > 0) {
    row.choose();
  }
}

void draw_row(Overlay& overlay, const Rect& rect, const MenuRow& row, bool selected) {
  if (selected) overlay.box(rect, Ink::accent, 7);
  const Ink ink = selected ? Ink::dark : Ink::text;
  const Ink quiet = selected ? Ink::dark : Ink::quiet;
  const Vec2 left(rect.min().x() + 14, rect.center().y());
  const Vec2 right(rect.max().x() - 14, rect.center().y());
  const double taken = row.adjust
                           ? value_width + 30
                           : std::min(value_width, overlay.measure(row.value, Face::body).x());
  overlay.text(left, row.label, Face::strong, row.choose || row.adjust ? ink : quiet, Align::left,
               right.x() - left.x() - taken - 8);
  if (!row.adjust) {
    overlay.text(right, row.value, Face::body, quiet, Align::right, value_width);
    return;
  }
  const Vec2 middle = right - Vec2(value_width / 2 + 12, 0);
  overlay.text(middle, row.value, Face::body, ink, Align::centre, value_width);
  overlay.text(right - Vec2(value_width + 24, 1), "‹", Face::figure, quiet);
  overlay.text(right - Vec2(0, 1), "›", Face::figure, quiet, Align::right);
}

}  // namespace

void Menu::back() {
  if (trail_.back().page.leave) trail_.back().page.leave();
  trail_.pop_back();
}

void Menu::close() {
  while (is_open()) back();
}

void Menu::update() {
  // A copy, since the page may be gone before it returns.
  const std::function<void()> update_page = is_open() ? trail_.back().page.update : nullptr;
  if (update_page) update_page();
}

void Menu::handle(const Gesture& gesture, const Vec2& at) {
  Opened& opened = trail_.back();
  const std::vector<MenuRow> rows = opened.page.rows();
  const int last = static_cast<int>(rows.size()) - 1;
  opened.selected = std::clamp(opened.selected - gesture.notches, 0, last);
  if (gesture.kind == Gesture::Kind::key) {
    press_key(gesture, rows);
  } else if (gesture.kind == Gesture::Kind::text) {
    if (opened.page.type) opened.page.type(gesture.text);
  } else {
    point(gesture, at, rows);
  }
}

void Menu::press_key(const Gesture& gesture, const std::vector<MenuRow>& rows) {
  Opened& opened = trail_.back();
  const auto count = static_cast<int>(rows.size());
  const MenuRow& row = rows.at(opened.selected);
  const SDL_Keycode key = gesture.key;
  if (key == SDLK_UP) opened.selected = (opened.selected + count - 1) % count;
  if (key == SDLK_DOWN) opened.selected = (opened.selected + 1) % count;
  if (key == SDLK_BACKSPACE && opened.page.type) opened.page.type("");
  if (gesture.repeated && !row.adjust) return;
  if (key == SDLK_RIGHT || key == SDLK_RETURN || key == SDLK_KP_ENTER) work(row, 1);
  if (key == SDLK_LEFT && row.adjust) work(row, -1);
  if ((key == SDLK_ESCAPE && !gesture.repeated) || (key == SDLK_LEFT && !row.adjust)) back();
}

void Menu::point(const Gesture& gesture, const Vec2& at, const std::vector<MenuRow>& rows) {
  const bool pressed = gesture.kind == Gesture::Kind::press;
  if (!pressed && gesture.kind != Gesture::Kind::move) return;
  if (pressed && back_button.contains(at)) return back();
  Opened& opened = trail_.back();
  const auto place = static_cast<int>(std::floor((at.y() - rows_top) / row_height));
  const int index = opened.first_shown + place;
  if (place < 0 || place >= rows_shown || index >= std::ssize(rows) || at.x() > sheet_width) return;
  opened.selected = index;
  const bool on_left_arrow = std::abs(row_rect(place).max().x() - value_width - 30 - at.x()) < 30;
  if (pressed) work(rows[index], rows[index].adjust && on_left_arrow ? -1 : 1);
}

void Menu::draw(Overlay& overlay) {
  Opened& opened = trail_.back();
  const std::vector<MenuRow> rows = opened.page.rows();
  const auto count = static_cast<int>(rows.size());
  opened.selected = std::min(opened.selected, count - 1);
  opened.first_shown =
      std::clamp(opened.first_shown, opened.selected - rows_shown + 1, opened.selected);

  const double height = overlay.size().y();
  const double text_x = sheet_margin + 14;
  const double text_width = sheet_width - 2 * text_x;
  overlay.box(rect_at(Vec2::Zero(), {sheet_width, height}), Ink::sheet);
  overlay.text({text_x, 48},
               trail_.size() == 1 ? "B E R M" : "‹  " + trail_[trail_.size() - 2].page.title,
               Face::strong, Ink::accent, Align::left, text_width);
  overlay.text({text_x, 86}, opened.page.title, Face::title, Ink::text, Align::left, text_width);
  for (int index = opened.first_shown; index < std::min(count, opened.first_shown + rows_shown);
       ++index) {
    draw_row(overlay, row_rect(index - opened.first_shown), rows[index], index == opened.selected);
  }
  if (count > rows_shown) {
    const double per_row = rows_shown * row_height / count;
    overlay.box(rect_at({sheet_width - 16, rows_top + opened.first_shown * per_row},
                        {4, std::max(8.0, rows_shown * per_row)}),
                Ink::rule, 2);
  }
  overlay.paragraph({text_x, height - 132}, text_width, rows[opened.selected].hint, Face::body,
                    Ink::quiet);
  constexpr auto keys = std::to_array<std::array<std::string_view, 2>>(
      {{"↑ ↓", "Move"}, {"← →", "Change"}, {"Enter", "Choose"}, {"Esc", "Back"}});
  overlay.hints({text_x, height - 34}, keys);

  constexpr double aside_width = 620;
  const Vec2 centre((sheet_width + overlay.size().x()) / 2, height / 2);
  const Vec2 half(aside_width / 2.0, 290);
  if (opened.page.aside) opened.page.aside(overlay, {centre - half, centre + half});
}

}  // namespace berm
