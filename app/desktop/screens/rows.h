#pragma once

#include <algorithm>

#include "app/desktop/screens/menu.h"

// Rows and pages that many pages have in common.

namespace berm {

/// The next or the previous of some choices, going round; the first if `now` is not among them.
template <class Choices, class Value>
Value stepped(const Choices& choices, const Value& now, int way) {
  const auto count = std::ssize(choices);
  const auto at = std::ranges::find(choices, now) - choices.begin();
  return choices[at == count ? 0 : (at + way + count) % count];
}

/// The times of day, as choices.
std::vector<std::string> hour_names();

MenuRow switch_row(std::string_view label, std::string_view hint, bool& value);
/// In whole steps, shown as a percentage.
MenuRow share_row(std::string label, std::string hint, double& value, double step, double most);

struct Asking {
  std::string title;
  std::string blank;  ///< Shown until something is typed.
  std::string hint;
  std::string typed{};
  std::vector<MenuRow> choices{};  ///< Each stands for typing its label, unless it can be chosen.
};

/// A line to type on. The page is left once `accept` has taken the text without throwing.
MenuPage text_page(Menu& menu, const Asking& asking,
                   const std::function<void(const std::string&)>& accept);

/// Asks before something that cannot be undone, which then leaves this page and the one before.
MenuPage confirming_page(Menu& menu, const std::string& deed, const std::string& warning,
                         const std::function<void()>& act);

}  // namespace berm
