#include "scenarios/files/fleet_file.h"

#include "scenarios/files/machine_file.h"
#include "scenarios/files/site_file.h"

namespace berm {
namespace {

TruckSpec read_truck(const Table& table, const Grid& site) {
  const TruckSpec usual;
  const double mass_kg = table.real("mass_kg", {500, 200'000}, usual.mass_kg);
  return {.at_m = point_on_site(table, "at_m", site),
          .heading_deg = table.real("heading_deg", heading_range_deg, 0),
          .bed_m = table.vec3("bed_m", {0.3, 12}, usual.bed_m),
          .floor_z_m = table.real("floor_z_m", {0.6, 4}, usual.floor_z_m),
          .mass_kg = mass_kg,
          .payload_kg = table.real("payload_kg", {mass_kg / 10, 4 * mass_kg},
                                   usual.payload_kg * mass_kg / usual.mass_kg),
          .haul_m = table.real("haul_m", {1, 500}, usual.haul_m),
          .arrives = table.flag("arrives", false)};
}

}  // namespace

FleetSpec read_fleet(const Table& scenario, const Grid& site) {
  FleetSpec fleet;
  if (scenario.has("machine")) {
    const Table machine = scenario.table("machine");
    const Table file = machine.open("model", Kind::machine, default_machine);
    const std::vector<std::string> buckets = bucket_names(file);
    fleet.excavator = read_machine(file, buckets[machine.choice("bucket", buckets, 0)]);
    fleet.start = {
        .at_m = machine.has("at_m") ? point_on_site(machine, "at_m", site) : Vec2::Zero(),
        .heading_deg = machine.real("heading_deg", heading_range_deg, 0),
        .swing_deg = machine.real("swing_deg", heading_range_deg, 0),
        .parked = machine.flag("parked", false)};
  }
  if (scenario.has("truck")) fleet.truck = read_truck(scenario.table("truck"), site);
  return fleet;
}

}  // namespace berm
