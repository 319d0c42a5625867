#include "app/desktop/runs/wire_warning.h"

#include <algorithm>

namespace berm {
namespace {

constexpr std::string_view wire_channel = "clearance.line_m";
constexpr double usual_wire_limit_m = 3.05;
/// Room to hear it, let go of the lever and have the boom stop.
constexpr double wire_margin_m = 1.5;

double wire_limit_m(const Exercise* exercise) {
  std::optional<double> limit_m;
  if (exercise == nullptr) return usual_wire_limit_m;
  for (const Rule& rule : exercise->rules) {
    if (rule.limit && rule.limit->channel == wire_channel)
      limit_m = std::max(limit_m, rule.limit->min);
  }
  return limit_m.value_or(usual_wire_limit_m);
}

}  // namespace

std::optional<WireWarning> wire_warning(const Moment& moment) {
  const auto clearance_m = Readings(*moment.scene, *moment.frame).find(wire_channel);
  if (!clearance_m || !moment.aided()) return {};
  const double limit_m = wire_limit_m(moment.exercise.get());
  const double urgency = 1 - (*clearance_m - limit_m) / wire_margin_m;
  if (urgency <= 0) return {};
  return WireWarning{*clearance_m, limit_m, std::min(urgency, 1.0)};
}

}  // namespace berm
