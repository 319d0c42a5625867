#include "app/desktop/screens/menu.h"

#include <algorithm>

namespace berm {
namespace {

constexpr double rows_top = 112;
constexpr double row_height = 36;
constexpr double row_padding = 14;
constexpr int rows_shown = 13;

void work(const MenuRow& row, int way) {
  if (row.adjust) {
    row.adjust(way);
  } else if (row.choose && way > 0) {
    row.choose();
  }
}

}  // namespace

Rect Menu::row_rect(int place) const {
  return rect_at({style_.margin, rows_top + place * row_height},
                 {style_.width - 2 * style_.margin, row_height - 2});
}

void Menu::open(MenuPage page) {
  if (page.enter) page.enter();
  trail_.push_back({std::move(page)});
}

void Menu::drop_page() {
  if (page().leave) page().leave();
  trail_.pop_back();
}

void Menu::back() {
  drop_page();
  if (is_open() && page().enter) page().enter();
}

void Menu::close() {
  while (is_open()) drop_page();
}

void Menu::update() {
  // A copy, since the page may be gone before it returns.
  const std::function<void()> update_page = is_open() ? page().update : nullptr;
  if (update_page) update_page();
}

void Menu::handle(const Gesture& gesture, const Vec2& at) {
  MenuPage& page = trail_.back().page;
  const std::vector<MenuRow> rows = page.rows();
  page.selected = std::clamp(page.selected - gesture.notches, 0, static_cast<int>(rows.size()) - 1);
  if (gesture.kind == Gesture::Kind::key) {
    press_key(gesture, rows);
  } else if (gesture.kind != Gesture::Kind::text) {
    point(gesture, at, rows);
  } else if (page.type) {
    page.type(gesture.text);
    page.selected = 0;
  }
}

void Menu::press_key(const Gesture& gesture, const std::vector<MenuRow>& rows) {
  MenuPage& page = trail_.back().page;
  const auto count = static_cast<int>(rows.size());
  const MenuRow& row = rows.at(page.selected);
  const SDL_Keycode key = gesture.key;
  if (key == SDLK_UP) page.selected = (page.selected + count - 1) % count;
  if (key == SDLK_DOWN) page.selected = (page.selected + 1) % count;
  if (key == SDLK_BACKSPACE && page.type) page.type("");
  if (gesture.repeated && !row.adjust) return;
  if (key == SDLK_RETURN || key == SDLK_KP_ENTER) return row.choose ? row.choose() : work(row, 1);
  if (key == SDLK_RIGHT) work(row, 1);
  if (key == SDLK_LEFT && row.adjust) work(row, -1);
  if ((key == SDLK_ESCAPE && !gesture.repeated) || (key == SDLK_LEFT && !row.adjust)) back();
}

void Menu::point(const Gesture& gesture, const Vec2& at, const std::vector<MenuRow>& rows) {
  const bool pressed = gesture.kind == Gesture::Kind::press;
  if ((!pressed && gesture.kind != Gesture::Kind::move) || at.x() > style_.width) return;
  if (pressed && at.y() < rows_top) return back();
  Opened& opened = trail_.back();
  const auto place = static_cast<int>(std::floor((at.y() - rows_top) / row_height));
  const int index = opened.first_shown + place;
  if (place < 0 || place >= rows_shown || index >= std::ssize(rows)) return;
  opened.page.selected = index;
  if (!pressed) return;
  const MenuRow& row = rows[index];
  const double from_left_arrow = at.x() - (row_rect(place).max().x() - style_.value_width - 30);
  constexpr double arrow_reach = 30;
  if (row.choose && from_left_arrow < -arrow_reach) return row.choose();
  work(row, row.adjust && std::abs(from_left_arrow) < arrow_reach ? -1 : 1);
}

void Menu::draw_row(Overlay& overlay, int place, const MenuRow& row, bool selected) const {
  const Rect rect = row_rect(place);
  if (selected) overlay.box(rect, Ink::accent, 7);
  const auto ink = [&](Ink usual) { return selected ? Ink::dark : usual; };
  const Vec2 left(rect.min().x() + row_padding, rect.center().y());
  const Vec2 right(rect.max().x() - row_padding, rect.center().y());
  const double room = style_.value_width;
  const double taken =
      row.adjust ? room + 26 : std::min(room, overlay.measure(row.value, Face::body).x());
  const bool live = row.choose || row.adjust || row.aside;
  overlay.text(left, row.label, Face::strong, ink(live ? Ink::text : Ink::quiet), Align::left,
               right.x() - left.x() - taken - 8);
  if (!row.adjust) {
    return overlay.text(right, row.value, Face::body, ink(row.value_ink), Align::right, room);
  }
  overlay.text(right - Vec2(room / 2 + 12, 0), row.value, Face::body, ink(Ink::text), Align::centre,
               room);
  overlay.text(right - Vec2(room + 24, 1), "‹", Face::figure, ink(Ink::quiet));
  overlay.text(right - Vec2(0, 1), "›", Face::figure, ink(Ink::quiet), Align::right);
}

void Menu::draw(Overlay& overlay, std::string_view choose, std::string_view leave) {
  auto& [page, first_shown] = trail_.back();
  const std::vector<MenuRow> rows = page.rows();
  const auto count = static_cast<int>(rows.size());
  page.selected = std::min(page.selected, count - 1);
  first_shown = std::clamp(first_shown, page.selected - rows_shown + 1, page.selected);

  const double height = overlay.size().y();
  const double text_x = style_.margin + row_padding;
  const double text_width = style_.width - 2 * text_x;
  overlay.box(rect_at(Vec2::Zero(), {style_.width, height}), Ink::sheet);
  overlay.text({text_x, 36},
               trail_.size() == 1 ? style_.name : "‹  " + trail_[trail_.size() - 2].page.title,
               Face::strong, Ink::accent, Align::left, text_width);
  const bool fits = overlay.measure(page.title, Face::title).x() <= text_width;
  overlay.text({text_x, 72}, page.title, fits ? Face::title : Face::figure, Ink::text, Align::left,
               text_width);
  for (int index = first_shown; index < std::min(count, first_shown + rows_shown); ++index) {
    draw_row(overlay, index - first_shown, rows[index], index == page.selected);
  }
  if (count > rows_shown) {
    const double per_row = rows_shown * row_height / count;
    overlay.box(rect_at({style_.width - style_.margin / 2 - 2, rows_top + first_shown * per_row},
                        {4, std::max(8.0, rows_shown * per_row)}),
                Ink::rule, 2);
  }
  const MenuRow& row = rows[page.selected];
  overlay.paragraph({text_x, height - 124}, text_width, row.hint, Face::body, Ink::quiet);
  const auto keys = std::to_array<std::array<std::string_view, 2>>(
      {{"↑ ↓", "Move"}, {"← →", "Change"}, {choose, "Choose"}, {leave, "Back"}});
  constexpr double arrows_width = 290;
  const bool roomy = arrows_width + overlay.measure(choose, Face::small).x() +
                         overlay.measure(leave, Face::small).x() <
                     text_width + style_.margin;
  overlay.hints({text_x, height - 28}, std::span(keys).subspan(roomy ? 0 : 2));

  const Vec2 centre((style_.width + overlay.size().x()) / 2, height / 2);
  const Vec2 half(std::min(370.0, centre.x() - style_.width - style_.margin), 320);
  if (const Aside& aside = row.aside ? row.aside : page.aside)
    aside(overlay, {centre - half, centre + half});
}

}  // namespace berm
