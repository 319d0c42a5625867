#include "vehicles/hydraulics/hydraulics_file.h"

namespace berm {
namespace {

constexpr Range oil_flow_l_min{1, 5000};
constexpr Range oil_pressure_mpa{5, 70};
constexpr Range efficiency_range{0.3, 1};

}  // namespace

ValveSpec read_valve(const Table& part, int pumps) {
  const Table table = part.table("valve");
  const Vec2 flow_l_min = table.vec2("flow_l_min", oil_flow_l_min);
  const Vec2 regeneration = table.vec2("regeneration", {0, 0.95}, Vec2::Zero());
  return {.flow_l_min = {flow_l_min[0], flow_l_min[1]},
          .regeneration = {regeneration[0], regeneration[1]},
          .drop_mpa = table.real("drop_mpa", {1, 20}),
          .lag_s = table.real("lag_s", {0, 1}),
          .pump = table.whole("pump", {1, 1.0 * pumps}, 1) - 1,
          .both_pumps = table.flag("both_pumps", false)};
}

MotorSpec read_motor(const Table& table) {
  return {.displacement_l = table.real("displacement_l", {0.05, 2000}),
          .relief_mpa = table.real("relief_mpa", oil_pressure_mpa),
          .efficiency = table.real("efficiency", efficiency_range),
          .friction = table.real("friction", {0, 0.5})};
}

HydraulicsSpec read_hydraulics(const Table& table) {
  HydraulicsSpec spec;
  spec.pumps = table.whole("pumps", {1, 8}, spec.pumps);
  spec.pump_l_min = table.real("pump_l_min", oil_flow_l_min);
  spec.pump_efficiency = table.real("pump_efficiency", efficiency_range);
  spec.relief_mpa = table.real("relief_mpa", oil_pressure_mpa);
  spec.line_relief_mpa = table.real("line_relief_mpa", {spec.relief_mpa, oil_pressure_mpa.max});
  spec.oil_modulus_mpa = table.real("oil_modulus_mpa", {200, 3000});
  spec.dead_band = table.real("dead_band", {0, 0.5});
  spec.metering = table.real("metering", {1, 4});
  return spec;
}

}  // namespace berm
