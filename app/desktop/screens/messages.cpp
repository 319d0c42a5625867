#include "app/desktop/screens/messages.h"

#include <iostream>

namespace berm {

void Messages::tell(const std::string& text) {
  constexpr double shown_s = 8;
  std::cerr << text << '\n';
  std::erase_if(messages_, [&](const Message& message) { return message.text == text; });
  messages_.push_front({text, shown_s});
}

void Messages::reporting(const std::string& preface, const std::function<void()>& action) {
  try {
    action();
  } catch (const std::runtime_error& error) {
    tell(preface + error.what());
  }
}

void Messages::draw(Overlay& overlay, const Vec2& foot, double elapsed_s) {
  // A slow first picture must not use up the time to read them.
  for (Message& message : messages_) message.left_s -= std::min(elapsed_s, 0.25);
  std::erase_if(messages_, [](const Message& message) { return message.left_s < 0; });
  constexpr double most_width = 380;
  const Vec2 padding(12, 8);
  double bottom = foot.y();
  for (const Message& message : messages_) {
    const Vec2 size = overlay.measure(message.text, Face::small, most_width) + 2 * padding;
    const Vec2 corner(foot.x() - size.x() / 2, bottom - size.y());
    overlay.box(rect_at(corner, size), Ink::text, 8);
    overlay.paragraph(corner + padding, most_width, message.text, Face::small, Ink::dark);
    bottom -= size.y() + 6;
  }
}

}  // namespace berm
