#include "vehicles/kinds/truck/truck_file.h"

#include "io/site_points.h"
#include "vehicles/kinds/truck/truck.h"

namespace berm {
namespace {

TruckSpec read_truck_spec(const Table& table, const Grid& site) {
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

MachineSetup read_truck(const Table& /*file*/, const Table& entry, const Grid& site) {
  const TruckSpec spec = read_truck_spec(entry, site);
  return {.name = "",
          .kind = "truck",
          .at_m = spec.at_m,
          .levers = {},
          .has_bed = true,
          .build = [=](const std::string& name, World& world) {
            return std::make_unique<Truck>(name, spec, world);
          }};
}

}  // namespace berm
