#include "scenarios/files/power_train_file.h"

#include <algorithm>

namespace berm {
namespace {

constexpr Range oil_flow_l_min{1, 5000};
constexpr Range oil_pressure_mpa{5, 70};
constexpr Range efficiency_range{0.3, 1};

ValveSpec read_valve(const Table& part) {
  const Table table = part.table("valve");
  const Vec2 flow_l_min = table.vec2("flow_l_min", oil_flow_l_min);
  const Vec2 regeneration = table.vec2("regeneration", {0, 0.95}, Vec2::Zero());
  return {.flow_l_min = {flow_l_min[0], flow_l_min[1]},
          .regeneration = {regeneration[0], regeneration[1]},
          .drop_mpa = table.real("drop_mpa", {1, 20}),
          .lag_s = table.real("lag_s", {0, 1}),
          .pump = table.whole("pump", {1, 2}, 1) - 1,
          .both_pumps = table.flag("both_pumps", false)};
}

MotorSpec read_motor(const Table& table) {
  return {.displacement_l = table.real("displacement_l", {0.05, 2000}),
          .relief_mpa = table.real("relief_mpa", oil_pressure_mpa),
          .efficiency = table.real("efficiency", efficiency_range),
          .friction = table.real("friction", {0, 0.5})};
}

}  // namespace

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

HydraulicsSpec read_hydraulics(const Table& file) {
  const Table table = file.table("hydraulics");
  HydraulicsSpec spec;
  spec.pump_l_min = table.real("pump_l_min", oil_flow_l_min);
  spec.pump_efficiency = table.real("pump_efficiency", efficiency_range);
  spec.relief_mpa = table.real("relief_mpa", oil_pressure_mpa);
  spec.line_relief_mpa = table.real("line_relief_mpa", {spec.relief_mpa, oil_pressure_mpa.max});
  spec.oil_modulus_mpa = table.real("oil_modulus_mpa", {200, 3000});
  spec.dead_band = table.real("dead_band", {0, 0.5});
  spec.metering = table.real("metering", {1, 4});
  for (const Function function :
       {Function::boom, Function::stick, Function::bucket, Function::swing}) {
    spec.valves[function] = read_valve(file.table(name_of(function)));
  }
  spec.swing_motor = read_motor(file.table("swing"));

  const Table travel = file.table("travel");
  spec.travel_motor = read_motor(travel);
  spec.fast_travel_displacement = travel.real("fast_displacement", {0.3, 1});
  spec.valves.left_track = spec.valves.right_track = read_valve(travel);
  spec.valves.right_track.pump = 1 - spec.valves.left_track.pump;
  return spec;
}

}  // namespace berm
