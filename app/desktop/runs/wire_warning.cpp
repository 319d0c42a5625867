#include "app/desktop/runs/wire_warning.h"

#include <algorithm>

#include "app/desktop/core/readings.h"

namespace berm {
namespace {

constexpr std::string_view wire_channel = "clearance.line_m";
constexpr double usual_wire_limit_m = 3.05;
constexpr double wire_margin_m = 1.5;
/// To hear it, let go of the lever and have the machine stop.
constexpr double time_to_stop_s = 0.7;

double wire_limit_m(const Exercise* exercise) {
  std::optional<double> limit_m;
  if (exercise == nullptr) return usual_wire_limit_m;
  for (const Rule& rule : exercise->rules) {
    if (rule.limit && rule.limit->channel == wire_channel)
      limit_m = std::max(limit_m, rule.limit->min);
  }
  return limit_m.value_or(usual_wire_limit_m);
}

/// 0 where the warning starts, and 1 from the limit on.
double urgency_of(double clearance_m, double limit_m) {
  return std::clamp(1 - (clearance_m - limit_m) / wire_margin_m, 0.0, 1.0);
}

std::optional<double> wire_clearance_m(const Scene& scene, const Frame& frame) {
  if (!frame.seat) return {};
  return Readings(scene, frame)
      .find(scene.machines[*frame.seat].channel(std::string(wire_channel)));
}

std::optional<WireWarning> read_wire(const Moment& moment) {
  const auto clearance_m = wire_clearance_m(*moment.scene, *moment.frame);
  if (!clearance_m || !moment.aided()) return {};
  const double limit_m = wire_limit_m(moment.exercise.get());
  return WireWarning{*clearance_m, limit_m, urgency_of(*clearance_m, limit_m)};
}

}  // namespace

std::optional<WireWarning> wire_warning(const Moment& moment) {
  const std::optional<WireWarning> wire = read_wire(moment);
  return wire && (wire->urgency > 0 || moment.cues.buzzer > 0) ? wire : std::nullopt;
}

double wire_buzzer(const Moment& moment, const Frame& before) {
  const std::optional<WireWarning> wire = read_wire(moment);
  if (!wire) return 0;
  constexpr double least_closing_m_s = 0.1;
  const double closed_m =
      wire_clearance_m(*moment.scene, before).value_or(wire->clearance_m) - wire->clearance_m;
  const Step elapsed = moment.frame->step - before.step;
  const double closing_m_s = elapsed > 0 ? closed_m / seconds(elapsed) : 0;
  if (closing_m_s < least_closing_m_s) return wire->urgency > 0.5 ? wire->urgency : 0;
  return urgency_of(wire->clearance_m - closing_m_s * time_to_stop_s, wire->limit_m);
}

}  // namespace berm
