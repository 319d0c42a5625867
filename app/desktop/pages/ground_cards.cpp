#include <fmt/core.h>

#include "app/desktop/pages/debrief_cards.h"
#include "app/desktop/screens/card.h"
#include "app/desktop/screens/overlay_canvas.h"
#include "training/reports/charts.h"

namespace berm {
namespace {

void draw_section_chart(Overlay& overlay, const Rect& room, const Section& section,
                        const AsDug& dug) {
  const Rect plot(room.min() + Vec2(48, 8), room.max() - Vec2(8, 20));
  OverlayCanvas canvas(overlay);
  chart_section(canvas, plot, section, dug.tolerance_m, GradeShown::by_colour, " m");
  overlay.keycap(plot.min() + Vec2(4, 12), section.name, true);
}

}  // namespace

Picture map_picture(const AsDug& dug) {
  const std::vector<MapShade> legend = map_legend(dug);
  Picture picture{{dug.map.columns, dug.map.rows}, std::vector<Rgb>(dug.map.cells.size())};
  std::ranges::transform(dug.map.cells, picture.pixels.begin(),
                         [&](const Levels& cell) { return legend[map_shade(dug, cell)].colour; });
  return picture;
}

void draw_ground_map(Overlay& overlay, const Rect& rect, const AsDug& dug, const Texture& map) {
  const Volumes& volumes = dug.volumes;
  const auto volume = [](double m3) { return fmt::format("{:.2f} m³", m3); };
  Card card(overlay, rect);
  card.heading("From above, north up", "The ground as it was left");
  constexpr double legend_width = 180;
  Rect room = card.take(card.rest().sizes().y() - Card::facts_height - 20);
  room.max().x() -= legend_width;
  const double per_m = room.sizes().cwiseQuotient(dug.map.size_m()).minCoeff();
  const Rect sheet(room.center() - per_m * dug.map.size_m() / 2,
                   room.center() + per_m * dug.map.size_m() / 2);
  overlay.picture(sheet, map);
  const auto on_sheet = [&](const Vec2& at_m) {
    return Vec2(sheet.corner(Rect::TopLeft) +
                per_m * (at_m - dug.map.south_west_m).cwiseProduct(Vec2(1, -1)));
  };
  for (const Section& section : dug.sections) {
    overlay.line(std::array{on_sheet(section.from_m), on_sheet(section.to_m)}, Ink::dark, 1);
    overlay.keycap(on_sheet(section.from_m) - Vec2(10, 0), section.name, true);
  }

  Vec2 at(room.max().x() + 20, room.center().y() - 110);
  for (const MapShade& shade : map_legend(dug)) {
    draw_legend_entry(overlay, at, ink_of(shade.colour), shade.label);
    at.y() += 24;
  }
  const double bar_m = std::pow(10, std::floor(std::log10((legend_width - 60) / per_m)));
  overlay.box(rect_at(at + Vec2(0, 10), {bar_m * per_m, 3}), Ink::text);
  overlay.text(at + Vec2(bar_m * per_m + 8, 11), fmt::format("{:g} m", bar_m), Face::small,
               Ink::quiet);

  card.skip_to_foot(Card::facts_height);
  std::vector<std::array<std::string, 2>> facts{{"Dug", volume(volumes.lowered_m3)},
                                                {"Heaped or filled", volume(volumes.raised_m3)}};
  if (dug.tolerance_m)
    facts.insert(facts.end(), {{"Above the design", volume(volumes.high_m3)},
                               {"Below it", volume(volumes.low_m3)}});
  card.facts(facts);
}

void draw_sections(Overlay& overlay, const Rect& rect, const AsDug& dug) {
  Card card(overlay, rect);
  card.heading("Heights are stretched", "Sections along and across the work");
  Vec2 legend = card.take(12).min() + Vec2(48, 6);
  legend.x() += draw_legend_entry(overlay, legend, ink_of(Style::found), "As found");
  if (dug.tolerance_m) {
    for (const auto& [style, label] : {std::pair{Style::design, "Design"},
                                       {Style::high, "High"},
                                       {Style::on_grade, "On grade"},
                                       {Style::low, "Low"}}) {
      legend.x() += draw_legend_entry(overlay, legend, ink_of(style), label);
    }
  }
  draw_section_chart(overlay, card.take(card.rest().sizes().y() / 2), dug.sections.front(), dug);
  const auto across = std::span(dug.sections).subspan(1);
  Rect room = card.rest();
  const double pitch =
      room.sizes().x() / static_cast<double>(std::max<std::size_t>(across.size(), 1));
  for (const Section& section : across) {
    room.max().x() = room.min().x() + pitch;
    draw_section_chart(overlay, room, section, dug);
    room.min().x() += pitch;
  }
}

}  // namespace berm
