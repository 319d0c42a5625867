#include "app/desktop/screens/rows.h"

#include <fmt/core.h>

#include <memory>

#include "sim/frame/daylight.h"

namespace berm {
namespace {

void erase_last_letter(std::string& text) {
  // A letter's later bytes in UTF-8 all start with the bits 10.
  for (bool erasing = true; erasing && !text.empty(); text.pop_back()) {
    erasing = (static_cast<unsigned char>(text.back()) & 0xC0U) == 0x80U;
  }
}

}  // namespace

std::vector<std::string> hour_names() {
  std::vector<std::string> names(named_hours.size());
  std::ranges::transform(named_hours, names.begin(), &NamedHour::name);
  return names;
}

MenuRow switch_row(std::string_view label, std::string_view hint, bool& value) {
  return {std::string(label), value ? "on" : "off", std::string(hint), {}, [&value](int /*way*/) {
            value = !value;
          }};
}

MenuRow share_row(std::string label, std::string hint, double& value, double step, double most) {
  return {std::move(label),
          fmt::format("{:.0f}%", 100 * value),
          std::move(hint),
          {},
          [&value, step, most](int way) {
            value = std::clamp(std::round(100 * (value + way * step)) / 100, 0.0, most);
          }};
}

MenuPage text_page(Menu& menu, const Asking& asking,
                   const std::function<void(const std::string&)>& accept) {
  constexpr std::size_t most_bytes = 400;
  constexpr std::size_t bytes_in_a_row = 24;
  const auto typed = std::make_shared<std::string>(asking.typed);
  const auto take = [&menu, accept](const std::string& text) {
    if (text.empty()) return;
    accept(text);
    menu.back();
  };
  const auto rows = [=] {
    std::vector<MenuRow> all{{*typed + "|", typed->empty() ? asking.blank : "",
                              typed->size() > bytes_in_a_row ? *typed + "|" : asking.hint,
                              [=] { take(*typed); }}};
    for (MenuRow choice : asking.choices) {
      if (!choice.choose) choice.choose = [take, text = choice.label] { take(text); };
      all.push_back(choice);
    }
    return all;
  };
  return {.title = asking.title, .rows = rows, .type = [=](const std::string& text) {
            if (text.empty()) erase_last_letter(*typed);
            if (typed->size() < most_bytes) *typed += text;
          }};
}

MenuPage confirming_page(Menu& menu, const std::string& deed, const std::string& warning,
                         const std::function<void()>& act) {
  return {deed + "?", [=, &menu] {
            return std::vector<MenuRow>{{"No, keep it", "", warning, [&menu] { menu.back(); }},
                                        {deed, "", warning, [act, &menu] {
                                           act();
                                           menu.back();
                                           menu.back();
                                         }}};
          }};
}

}  // namespace berm
