#include <fmt/core.h>

#include "app/desktop/pages/debrief_cards.h"
#include "app/desktop/screens/card.h"
#include "app/desktop/screens/chart.h"
#include "app/desktop/screens/side_section.h"

namespace berm {
namespace {

void draw_section_chart(Overlay& overlay, const Rect& room, const Section& section,
                        const AsDug& dug) {
  Rect range;
  const auto along_m = [&](std::size_t nth) {
    return section.length_m() * static_cast<double>(nth) /
           static_cast<double>(section.points.size() - 1);
  };
  std::vector<Vec2> found;
  found.reserve(section.points.size());
  for (const Levels& levels : section.points) {
    const double x_m = found.emplace_back(along_m(found.size()), levels.found_m).x();
    for (const float z_m : {levels.found_m, levels.now_m, levels.design_m.value_or(levels.now_m)})
      range.extend(Vec2(x_m, z_m));
  }
  constexpr double margin_m = 0.1;
  range.min().y() -= margin_m;
  range.max().y() += margin_m;
  const Rect plot(room.min() + Vec2(48, 8), room.max() - Vec2(8, 20));
  const Chart chart(overlay, plot, range);
  std::vector<Vec2> tops(found.size());
  for (std::size_t nth = 0; nth < tops.size(); ++nth)
    tops[nth] = chart.at({along_m(nth), section.points[nth].now_m});
  overlay.fill_under(tops, plot.max().y(), Ink::soil);
  chart.rule_heights(" m");
  chart.label_lengths(" m");
  chart.trace(found, Ink::rule, 1);
  for (std::size_t nth = 1; nth < section.points.size(); ++nth) {
    const Levels& before = section.points[nth - 1];
    const Levels& here = section.points[nth];
    if (!before.design_m && !here.design_m) continue;
    chart.trace(std::array{Vec2(along_m(nth - 1), before.design_m.value_or(before.found_m)),
                           Vec2(along_m(nth), here.design_m.value_or(here.found_m))},
                Ink::text, 1.5);
    if (!before.design_m || !here.design_m) continue;
    chart.trace(std::array{Vec2(along_m(nth - 1), before.now_m), Vec2(along_m(nth), here.now_m)},
                grade_ink(here.now_m - *here.design_m, *dug.tolerance_m), 2.5);
  }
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
  legend.x() += draw_legend_entry(overlay, legend, Ink::rule, "As found");
  if (dug.tolerance_m) {
    for (const auto& [ink, label] : {std::pair{Ink::text, "Design"},
                                     {Ink::danger, "High"},
                                     {Ink::good, "On grade"},
                                     {Ink::fill, "Low"}}) {
      legend.x() += draw_legend_entry(overlay, legend, ink, label);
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
