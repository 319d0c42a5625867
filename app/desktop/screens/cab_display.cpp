#include "app/desktop/screens/cab_display.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "app/desktop/cab/nearest_bed.h"
#include "app/desktop/screens/side_section.h"

namespace berm {
namespace {

constexpr double event_shown_s = 3;

/// How a quantity is shown in one system of units.
struct Scale {
  const char* unit;
  double per_metric;
  int decimals;
  double least_step = 0;  ///< Keeps the last digits from flickering.
};

Scale scale_of(GaugeUnit unit, Units units) {
  constexpr std::array<Scale, 7> metric{{{"m", 1, 2},
                                         {"t", 1e-3, 2},
                                         {"MPa", 1, 0},
                                         {"L", 1, 1},
                                         {"rpm", 1, 0, 10},
                                         {"°", 1, 0},
                                         {"%", 100, 0}}};
  constexpr std::array<Scale, 4> us{{{"ft", 1 / 0.3048, 1},
                                     {"lb", 1 / 0.45359237, 0},
                                     {"psi", 145.0377, 0},
                                     {"gal", 1 / 3.785412, 1}}};
  const auto index = static_cast<std::size_t>(unit);
  return units == Units::us && index < us.size() ? us.at(index) : metric.at(index);
}

Gauge gauge_of(std::string label, double value, const Scale& scale,
               std::optional<double> share = {}) {
  double shown = value * scale.per_metric;
  if (scale.least_step > 0) shown = scale.least_step * std::round(shown / scale.least_step);
  return {std::move(label), fmt::format("{:.{}f}", shown, scale.decimals), scale.unit, share};
}

Gauge grade_gauge(const Moment& moment, const Vec3& tip_m, const Scale& length) {
  const Relief& found = *moment.scene->site.relief;
  const std::optional<double> design_m =
      moment.guidance() ? moment.design->height_at(tip_m.head<2>(), found) : std::nullopt;
  const double above_m = tip_m.z() - design_m.value_or(found.height_at(tip_m.head<2>()));
  if (!design_m) return gauge_of(above_m < 0 ? "Depth" : "Height", std::abs(above_m), length);
  Gauge gauge = gauge_of("On grade", std::abs(above_m), length);
  gauge.ink = grade_ink(above_m, moment.design->tolerance_m);
  if (gauge.ink != Ink::good) gauge.label = above_m > 0 ? "Above grade" : "Below grade";
  return gauge;
}

/// None without aids.
std::vector<Gauge> edge_gauges(const Moment& moment, Units units) {
  const Frame& frame = *moment.frame;
  const std::optional<Vec3> edge_m = moment.cab()->tool.edge_m.in(frame);
  if (!edge_m || !moment.aided()) return {};
  const Scale length = scale_of(GaugeUnit::m, units);
  const double reach_m = (*edge_m - frame.machines.at(*frame.seat).locate({})).head<2>().norm();
  return {grade_gauge(moment, *edge_m, length), gauge_of("Reach", reach_m, length)};
}

std::optional<Gauge> cab_gauge(const Moment& moment, const Cab::Gauge& spec, Units units) {
  const Frame& frame = *moment.frame;
  const std::optional<double> value = spec.channel.in(frame);
  if (!value) return {};
  Gauge gauge = gauge_of(spec.relabel.is_on(frame) ? spec.relabel.text : spec.label, *value,
                         scale_of(spec.unit, units));
  if (const std::optional<double> bar = spec.bar.in(frame)) gauge.share = *bar / spec.bar_full;
  if (spec.warning.is_on(frame) || (spec.red_at_stall && moment.cues.stalled()))
    gauge.ink = Ink::danger;
  return gauge;
}

/// It bears the name of the machine that has the bed.
std::optional<Gauge> bed_gauge(const Moment& moment, Units units) {
  const auto carrier = nearest_bed(*moment.scene, *moment.frame, *moment.frame->seat);
  if (!carrier) return {};
  const auto load_kg = moment.cabs->machines.at(*carrier).bed_load_kg.in(*moment.frame);
  if (!load_kg) return {};
  std::string name = moment.scene->machines[*carrier].name;
  if (name.empty()) name = "Load";
  name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
  return gauge_of(name, *load_kg, scale_of(GaugeUnit::kg, units));
}

void draw_gauge(Overlay& overlay, const Vec2& at, double width, const Gauge& gauge, Face face) {
  const double height = overlay.measure(gauge.value, face).y();
  overlay.text(at + Vec2(0, 7), gauge.label, Face::small, Ink::quiet, Align::left, width + 10);
  const Vec2 figure = at + Vec2(0, 14 + height / 2);
  overlay.text(figure, gauge.value, face, gauge.ink);
  overlay.text(figure + Vec2(overlay.measure(gauge.value, face).x() + 3, (height - 14) / 3),
               gauge.unit, Face::small, Ink::quiet);
  if (gauge.share) {
    overlay.bar(rect_at(at + Vec2(0, height + 17), {width, 4}), *gauge.share,
                gauge.ink == Ink::text ? Ink::accent : gauge.ink);
  }
}

/// Tell-tales, lit for whatever keeps the machine from work, from a top right corner: downward, or
/// to the left.
void draw_lamps(Overlay& overlay, Vec2 at, const Moment& moment, bool in_a_row) {
  constexpr std::array inks{Ink::danger, Ink::accent, Ink::good};
  for (const Cab::Lamp& lamp : moment.cab()->lamps) {
    if (!lamp.indicator.is_on(*moment.frame)) continue;
    const std::string& name = lamp.indicator.text;
    const Vec2 size = overlay.measure(name, Face::small) + Vec2(10, 3);
    const Rect rect = rect_at(at - Vec2(size.x(), 0), size);
    overlay.box(rect, inks.at(static_cast<int>(lamp.colour)), 4);
    overlay.text(rect.center(), name, Face::small, Ink::dark, Align::centre);
    at += in_a_row ? Vec2(-size.x() - 3, 0) : Vec2(0, size.y() + 3);
  }
}

}  // namespace

std::vector<Gauge> read_gauges(const Moment& moment, Units units) {
  if (moment.cab() == nullptr) return {};
  std::vector<Gauge> gauges = edge_gauges(moment, units);
  for (const Cab::Gauge& spec : moment.cab()->gauges) {
    if (const auto gauge = cab_gauge(moment, spec, units)) gauges.push_back(*gauge);
  }
  if (const auto gauge = bed_gauge(moment, units)) gauges.push_back(*gauge);
  return gauges;
}

std::string length_text(double length_m, Units units) {
  const Gauge gauge = gauge_of("", length_m, scale_of(GaugeUnit::m, units));
  return gauge.value + " " + gauge.unit;
}

std::vector<std::string> read_warnings(const Moment& moment) {
  std::vector<std::string> warnings;
  if (!moment.frame->seat) return warnings;
  const std::string& seat = moment.scene->machines[*moment.frame->seat].name;
  const EventLog& events = *moment.frame->events;
  for (auto event = events.rbegin(); event != events.rend() && warnings.empty(); ++event) {
    if (seconds(moment.frame->step - event->step) > event_shown_s) break;
    if (event->machine.value_or(seat) != seat) continue;
    if (event->kind == "collision") warnings.push_back("Collision: " + event->detail);
    if (event->kind == "cave-in") warnings.emplace_back("Cave-in");
    if (event->kind == "service-strike") warnings.push_back("Service struck: " + event->detail);
    if (event->kind == "tip-over") warnings.emplace_back("Tipped over");
  }
  for (const Cab::Gauge& gauge : moment.cab()->gauges) {
    if (gauge.warning.is_on(*moment.frame)) warnings.push_back(gauge.warning.text);
  }
  return warnings;
}

void draw_cab_display(Overlay& overlay, const Vec2& corner, const Moment& moment, Units units) {
  constexpr double margin = 12;
  constexpr double section_height = 106;
  constexpr double position_height = 43;
  constexpr double lamps_height = 24;
  const double width = cab_display_size.x() - 2 * margin;
  const Vec2 unused(0, moment.aided() ? 0 : position_height + section_height + 6 - lamps_height);
  overlay.panel(rect_at(corner + unused, cab_display_size - unused));
  Vec2 at = corner + unused + Vec2(margin, 8);

  const std::vector<Gauge> gauges = read_gauges(moment, units);
  auto next = gauges.begin();
  const auto draw_row = [&](std::ptrdiff_t count, Face face, double height) {
    const double pitch = (width + margin) / static_cast<double>(count);
    for (std::ptrdiff_t nth = 0; nth < count; ++nth) {
      draw_gauge(overlay, at + Vec2(static_cast<double>(nth) * pitch, 0), pitch - margin, *next++,
                 face);
    }
    at.y() += height;
  };
  if (moment.aided()) {
    draw_row(std::ssize(edge_gauges(moment, units)), Face::figure, position_height);
    draw_side_section(overlay, rect_at(at, {width, section_height}), moment);
    draw_lamps(overlay, at + Vec2(width - 4, 4), moment, false);
    at.y() += section_height + 6;
  } else {
    draw_lamps(overlay, at + Vec2(width + 4, 0), moment, true);
    at.y() += lamps_height;
  }
  draw_row(std::min<std::ptrdiff_t>(3, gauges.end() - next), Face::strong, 47);
  draw_row(gauges.end() - next, Face::strong, 0);
}

}  // namespace berm
