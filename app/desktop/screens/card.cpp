#include "app/desktop/screens/card.h"

namespace berm {
namespace {

constexpr double card_padding = 26;
constexpr double card_gap = 12;

}  // namespace

Card::Card(Overlay& overlay, const Rect& rect)
    : overlay_(overlay),
      rest_(rect.min().array() + card_padding, rect.max().array() - card_padding) {
  overlay.box(rect, Ink::sheet, 12);
}

void Card::fitted(Overlay& overlay, const Rect& rect, const std::function<void(Card&)>& write) {
  overlay.clip({Vec2::Zero(), Vec2::Zero()});
  Card trial(overlay, rect);
  write(trial);
  overlay.unclip();
  const double spare = std::max(0.0, trial.rest_.sizes().y() + card_gap - 2);
  Card card(overlay, {rect.min() + Vec2(0, spare), rect.max()});
  write(card);
}

void Card::heading(std::string_view over, std::string_view title) {
  const double width = rest_.sizes().x();
  if (!over.empty()) {
    overlay_.text(rest_.min() + Vec2(0, 7), over, Face::small, Ink::accent, Align::left, width);
    advance(18);
  }
  if (title.empty()) return advance(4);
  overlay_.text(rest_.min() + Vec2(0, 13), title, Face::figure, Ink::text, Align::left, width);
  advance(26 + card_gap);
}

void Card::paragraph(std::string_view text, Face face, Ink ink) {
  if (text.empty() || rest_.isEmpty()) return;
  overlay_.clip(rest_);
  advance(overlay_.paragraph(rest_.min(), rest_.sizes().x(), text, face, ink) + card_gap);
  overlay_.unclip();
}

void Card::facts(std::span<const std::array<std::string, 2>> names_and_values) {
  const Rect row = take(facts_height);
  const double pitch = row.sizes().x() / static_cast<double>(names_and_values.size());
  Vec2 at = row.min();
  for (const auto& [name, value] : names_and_values) {
    overlay_.text(at + Vec2(0, 7), name, Face::small, Ink::quiet, Align::left, pitch - 8);
    overlay_.text(at + Vec2(0, 30), value, Face::figure, Ink::text, Align::left, pitch - 8);
    at.x() += pitch;
  }
}

void Card::list(std::span<const std::string> items, Ink dot) {
  constexpr double indent = 12;
  constexpr double least_pitch = 225;
  const double columns = std::max(1.0, std::floor(rest_.sizes().x() / least_pitch));
  const double pitch = rest_.sizes().x() / columns;
  for (auto item = items.begin(); item != items.end();) {
    double height = 0;
    for (int column = 0; column < columns && item != items.end(); ++column, ++item) {
      const Vec2 at = rest_.min() + Vec2(column * pitch, 0);
      overlay_.disc(at + Vec2(3, 9), 2.5, dot);
      height = std::max(height, overlay_.paragraph(at + Vec2(indent, 0), pitch - indent - 4, *item,
                                                   Face::body, Ink::text));
    }
    advance(height + 3);
  }
  advance(card_gap - 3);
}

void Card::point(int number, std::string_view text, std::string_view more) {
  constexpr double indent = 34;
  const Vec2 centre = rest_.min() + Vec2(11, 9);
  overlay_.disc(centre, 11, Ink::accent);
  overlay_.text(centre, std::to_string(number), Face::small, Ink::dark, Align::centre);
  rest_.min().x() += indent;
  paragraph(text, more.empty() ? Face::body : Face::strong);
  if (!more.empty()) advance(4 - card_gap);
  paragraph(more, Face::body, Ink::quiet);
  rest_.min().x() -= indent;
}

void Card::picture(const Texture& texture, double aspect) {
  constexpr double most_height = 388;
  const double height = std::min(most_height, rest_.sizes().x() / aspect);
  const Rect room = take(height);
  advance(4);
  const Vec2 half(height * aspect / 2, height / 2);
  if (texture.size() == Size()) return overlay_.box(room, Ink::well);
  overlay_.picture({room.center() - half, room.center() + half}, texture);
}

Rect Card::take(double height) {
  Rect taken = rect_at(rest_.min(), {rest_.sizes().x(), height});
  advance(height + card_gap);
  return taken;
}

}  // namespace berm
