#pragma once

#include <algorithm>

#include "app/desktop/screens/menu.h"
#include "app/desktop/screens/preferences.h"

namespace berm {

/// What the menu's pages act on.
struct PageContext {
  Desk& desk;
  Menu& menu;
  Preferences& preferences;

  /// A row that opens another page.
  [[nodiscard]] MenuRow link(std::string label, std::string value, std::string hint,
                             MenuPage (*page)(const PageContext&)) const {
    return {std::move(label), std::move(value), std::move(hint),
            [*this, page] { menu.open(page(*this)); }};
  }
};

MenuPage main_page(const PageContext& context);
MenuPage controls_page(const PageContext& context);
MenuPage settings_page(const PageContext& context);
MenuPage keys_page(const PageContext& context);

/// The next or the previous of some choices, going round; the first if `now` is not among them.
template <class Choices, class Value>
Value stepped(const Choices& choices, const Value& now, int way) {
  const auto count = std::ssize(choices);
  const auto at = std::ranges::find(choices, now) - choices.begin();
  return choices[at == count ? 0 : (at + way + count) % count];
}

MenuRow switch_row(std::string_view label, std::string_view hint, bool& value);
/// In whole steps, shown as a percentage.
MenuRow share_row(std::string label, std::string hint, double& value, double step, double most);

}  // namespace berm
