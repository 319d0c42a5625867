#pragma once

#include "app/desktop/screens/menu.h"
#include "app/desktop/screens/preferences.h"
#include "app/desktop/screens/site_view.h"

namespace berm {

/// What the menu's pages act on.
struct PageContext {
  Desk& desk;
  Menu& menu;
  Preferences& preferences;
  Messages& messages;
  std::unique_ptr<SiteView>& site;

  /// A row that opens another page.
  [[nodiscard]] MenuRow link(std::string label, std::string value, std::string hint,
                             const std::function<MenuPage(const PageContext&)>& page) const {
    return {std::move(label), std::move(value), std::move(hint),
            [*this, page] { menu.open(page(*this)); }};
  }

  /// The menu stays until the run has opened, in case it cannot.
  void start(const Programme& programme) const { desk.player.open(programme); }
};

MenuPage main_page(const PageContext& context);
MenuPage course_page(const PageContext& context);
/// Of the exercise that is open.
MenuPage briefing_page(const PageContext& context);
MenuPage free_dig_page(const PageContext& context);
MenuPage debrief_page(const PageContext& context, const std::shared_ptr<const Result>& result);
/// Who is in the seat.
MenuPage trainee_page(const PageContext& context);
MenuPage history_page(const PageContext& context, const std::string& trainee);
MenuPage instructor_page(const PageContext& context);
MenuPage classes_page(const PageContext& context);
MenuPage controls_page(const PageContext& context);
MenuPage settings_page(const PageContext& context);
MenuPage keys_page(const PageContext& context);

/// The machine, the world and the time of day, as overrides of what a scenario has.
std::vector<MenuRow> condition_rows(const std::shared_ptr<Programme>& next,
                                    const std::string& hint);

/// Writes a report into the seat's home, and says where.
void save_report(const PageContext& context, const std::string& name, const std::string& text);

}  // namespace berm
