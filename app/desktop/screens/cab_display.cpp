#include "app/desktop/screens/cab_display.h"

#include <fmt/core.h>

#include "app/desktop/screens/side_section.h"

namespace berm {
namespace {

constexpr double gauge_top_rpm = 2200;
constexpr double gauge_top_mpa = 40;
constexpr double steep_deg = 15;
constexpr double event_shown_s = 3;

/// How a quantity is shown in one system of units.
struct Scale {
  const char* unit;
  double per_metric;
  int decimals;
};

struct Scales {
  Scale length;
  Scale mass;
  Scale pressure;
  Scale fuel;
};

constexpr Scales metric_scales{{"m", 1, 2}, {"t", 1e-3, 2}, {"MPa", 1, 0}, {"L", 1, 1}};
constexpr Scales us_scales{{"ft", 1 / 0.3048, 1},
                           {"lb", 1 / 0.45359237, 0},
                           {"psi", 145.0377, 0},
                           {"gal", 1 / 3.785412, 1}};

Gauge gauge_of(std::string label, double value, const Scale& scale,
               std::optional<double> share = {}) {
  return {std::move(label), fmt::format("{:.{}f}", value * scale.per_metric, scale.decimals),
          scale.unit, share};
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

void draw_gauge(Overlay& overlay, const Vec2& at, double width, const Gauge& gauge, Face face) {
  const double height = overlay.measure(gauge.value, face).y();
  overlay.text(at + Vec2(0, 7), gauge.label, Face::small, Ink::quiet);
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
void draw_lamps(Overlay& overlay, Vec2 at, const Readings& now, bool in_a_row) {
  const auto lamp = [&](std::string_view name, bool lit, Ink ink) {
    if (!lit) return;
    const Vec2 size = overlay.measure(name, Face::small) + Vec2(10, 3);
    const Rect rect = rect_at(at - Vec2(size.x(), 0), size);
    overlay.box(rect, ink, 4);
    overlay.text(rect.center(), name, Face::small, Ink::dark, Align::centre);
    at += in_a_row ? Vec2(-size.x() - 3, 0) : Vec2(0, size.y() + 3);
  };
  lamp("Belt off", now.find("cab.belt") == 0, Ink::danger);
  lamp("Engine off", now["engine.key"] == 0, Ink::accent);
  lamp("Locked", now["hydraulics.unlocked"] == 0, Ink::accent);
  lamp("Hooked on", now["sling.hooked"] > 0, Ink::good);
}

}  // namespace

std::vector<Gauge> read_gauges(const Moment& moment, Units units) {
  const Scales& scales = units == Units::metric ? metric_scales : us_scales;
  const Readings now(*moment.scene, *moment.frame);
  const Vec3 tip_m = now.vector("tip.", "_m");
  const double rpm = now["engine.speed_rpm"];
  const double pump_mpa = now["pump.pressure_mpa"];
  Gauge pump = gauge_of("Pump", pump_mpa, scales.pressure, pump_mpa / gauge_top_mpa);
  if (moment.cues.stalled()) pump.ink = Ink::danger;
  Gauge tilt = gauge_of("Tilt", now["base.tilt_deg"], {"°", 1, 0});
  if (now["base.tilt_deg"] > steep_deg) tilt.ink = Ink::danger;

  std::vector gauges{gauge_of(now["travel.fast"] > 0 ? "Engine, fast" : "Engine",
                              10 * std::round(rpm / 10), {"rpm", 1, 0}, rpm / gauge_top_rpm),
                     pump,
                     gauge_of("Bucket", now["bucket.load_kg"], scales.mass, now["bucket.fill"]),
                     gauge_of("Fuel used", now["engine.fuel_l"], scales.fuel), tilt};
  if (moment.aided()) {
    const double reach_m = (tip_m - now.vector("base.", "_m")).head<2>().norm();
    gauges.insert(gauges.begin(), {grade_gauge(moment, tip_m, scales.length),
                                   gauge_of("Reach", reach_m, scales.length)});
  }
  if (const auto truck_kg = now.find("truck.load_kg"))
    gauges.push_back(gauge_of("Truck", *truck_kg, scales.mass));
  if (const auto ratio = now.find("lift.ratio")) {
    Gauge& lift = gauges.emplace_back(gauge_of("Lift", *ratio, {"%", 100, 0}));
    if (*ratio > 1) lift.ink = Ink::danger;
  }
  return gauges;
}

std::string length_text(double length_m, Units units) {
  const Gauge gauge =
      gauge_of("", length_m, (units == Units::metric ? metric_scales : us_scales).length);
  return gauge.value + " " + gauge.unit;
}

std::vector<std::string> read_warnings(const Moment& moment) {
  const Readings now(*moment.scene, *moment.frame);
  std::vector<std::string> warnings;
  if (!moment.frame->seat) return warnings;
  const EventLog& events = *moment.frame->events;
  for (auto event = events.rbegin(); event != events.rend() && warnings.empty(); ++event) {
    if (seconds(moment.frame->step - event->step) > event_shown_s) break;
    if (event->kind == "collision") warnings.push_back("Collision: " + event->detail);
    if (event->kind == "cave-in") warnings.emplace_back("Cave-in");
    if (event->kind == "service-strike") warnings.push_back("Service struck: " + event->detail);
    if (event->kind == "tip-over") warnings.emplace_back("Tipped over");
  }
  if (now["lift.ratio"] > 1) warnings.emplace_back("Over the rated lift");
  if (now["base.tilt_deg"] > steep_deg) warnings.emplace_back("Steep tilt");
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
  const Readings now(*moment.scene, *moment.frame);
  if (moment.aided()) {
    draw_row(2, Face::figure, position_height);
    draw_side_section(overlay, rect_at(at, {width, section_height}), moment);
    draw_lamps(overlay, at + Vec2(width - 4, 4), now, false);
    at.y() += section_height + 6;
  } else {
    draw_lamps(overlay, at + Vec2(width + 4, 0), now, true);
    at.y() += lamps_height;
  }
  draw_row(3, Face::strong, 47);
  draw_row(gauges.end() - next, Face::strong, 0);
}

}  // namespace berm
