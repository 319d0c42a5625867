#include "vehicles/powertrain/engine_file.h"

#include <algorithm>

namespace berm {

EngineSpec read_engine(const Table& table) {
  const double idle_rpm = table.real("idle_rpm", {400, 3000});
  EngineSpec spec{.torque_curve = table.vec2s("torque_curve", {1, 50'000}),
                  .idle_rpm = idle_rpm,
                  .working_rpm = table.real("working_rpm", {idle_rpm, 5000}),
                  .droop = table.real("droop", {0.005, 0.2}),
                  .inertia_kg_m2 = table.real("inertia_kg_m2", {0.02, 200}),
                  .fuel_g_kwh = table.real("fuel_g_kwh", {100, 500}),
                  .auto_idle_s = table.real("auto_idle_s", {1, 600})};
  const auto out_of_order = [](const Vec2& a, const Vec2& b) { return a.x() >= b.x(); };
  if (spec.torque_curve.empty() ||
      std::ranges::adjacent_find(spec.torque_curve, out_of_order) != spec.torque_curve.end()) {
    table.fail("torque_curve", "must be a list of [rpm, N m] by rising speed");
  }
  return spec;
}

}  // namespace berm
