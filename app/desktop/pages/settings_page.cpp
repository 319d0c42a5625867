#include <fmt/core.h>

#include "app/desktop/pages/pages.h"
#include "app/desktop/screens/rows.h"

namespace berm {
namespace {

void add_surround_rows(std::vector<MenuRow>& rows, Surround& surround) {
  rows.push_back({"Screens",
                  surround.screens > 1 ? "three" : "one",
                  "Three screens must be alike, and stand side by side. Use them with full screen.",
                  {},
                  [&surround](int way) {
                    surround.screens = stepped(std::array{1, 3}, surround.screens, way);
                  }});
  if (surround.screens == 1) return;
  rows.push_back({"Side screens turned by",
                  fmt::format("{:.0f}°", surround.angle_deg),
                  "Turn them in by this angle, and sit at the same distance from all three.",
                  {},
                  [&surround](int way) {
                    surround.angle_deg =
                        std::clamp(surround.angle_deg + 5 * way, Surround::least_angle_deg,
                                   Surround::most_angle_deg);
                  }});
}

}  // namespace

MenuPage settings_page(const PageContext& context) {
  return {
      "Settings", [&settings = context.preferences.settings] {
        constexpr std::array<std::optional<Quality>, 4> qualities{std::nullopt, Quality::low,
                                                                  Quality::medium, Quality::high};
        std::vector<MenuRow> rows{
            {"Picture quality",
             std::string(settings.quality ? quality_names.at(static_cast<int>(*settings.quality))
                                          : "automatic"),
             "Automatic keeps the picture smooth. None changes how soil or machine behave.",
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
        add_surround_rows(rows, settings.surround);
        return rows;
      }};
}

}  // namespace berm
