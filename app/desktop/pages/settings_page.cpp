#include "app/desktop/pages/pages.h"
#include "app/desktop/screens/rows.h"

namespace berm {

MenuPage settings_page(const PageContext& context) {
  return {
      "Settings", [&settings = context.preferences.settings] {
        constexpr std::array<std::optional<Quality>, 4> qualities{std::nullopt, Quality::low,
                                                                  Quality::medium, Quality::high};
        std::vector<MenuRow> rows{
            {"Picture quality",
             std::string(settings.quality ? quality_names.at(static_cast<int>(*settings.quality))
                                          : "automatic"),
             "It never changes how soil or machine behave.",
             {},
             [&settings, qualities](int way) {
               settings.quality = stepped(qualities, settings.quality, way);
             }},
            share_row("Volume", "", settings.volume, 0.1, 1),
            {"Units",
             settings.units == Units::metric ? "metric" : "US",
             "",
             {},
             [&settings](int way) {
               settings.units = stepped(std::array{Units::metric, Units::us}, settings.units, way);
             }}};
        for (const Switch& option : setting_switches) {
          rows.push_back(switch_row(option.label, option.hint, settings.*option.value));
        }
        return rows;
      }};
}

}  // namespace berm
