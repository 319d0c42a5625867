#include "scenarios/files/works_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "scenarios/files/site_file.h"

namespace berm {
namespace {

Pit read_pit(const Table& table, const Grid& grid) {
  return {.at_m = point_on_site(table, "at_m", grid),
          .size_m = table.vec2("size_m", {0.01, max_site_m}),
          .depth_m = table.real("depth_m", {0.01, 50}),
          .heading_deg = table.real("heading_deg", heading_range_deg, 0),
          .wall_deg = table.real("wall_deg", {5, 90}, Pit{}.wall_deg)};
}

GrainColumn read_column(const Table& table, SoilBook& soils, const Site& site) {
  GrainColumn column{.soil = soils.use(table),
                     .at_m = point_on_site(table, "at_m", site.grid),
                     .radius_m = table.real("radius_m", {site.grain_m, 100}),
                     .height_m = table.real("height_m", {site.grain_m, 100})};
  constexpr double packing = 0.6;
  const double grains = packing * 6 * square(column.radius_m) * column.height_m /
                        (square(site.grain_m) * site.grain_m);
  if (grains > max_grains) {
    table.fail("radius_m", fmt::format("the column would hold {:.0f} grains, and the limit is {}; "
                                       "make it smaller or site.grain_m larger",
                                       grains, max_grains));
  }
  return column;
}

Pour read_pour(const Table& table, SoilBook& soils, const Grid& grid) {
  return {.soil = soils.use(table),
          .at_m = point_over_site(table, "at_m", grid),
          .radius_m = table.real("radius_m", {0.01, 10}, Pour{}.radius_m),
          .rate_kg_s = table.real("rate_kg_s", {0.01, 1e5}),
          .mass_kg = table.real("mass_kg", {0.01, 1e8})};
}

Blade read_blade(const Table& table, const Grid& grid) {
  Blade blade{.edge_m = point_over_site(table, "edge_m", grid),
              .width_m = table.real("width_m", {0.02, 20}),
              .length_m = table.real("length_m", {0.05, 10}, Blade{}.length_m),
              .rake_deg = table.real("rake_deg", {1, 135}),
              .velocity_m_s = table.vec3("velocity_m_s", {-15, 15})};
  if (blade.velocity_m_s.head<2>().isZero(0)) {
    table.fail("velocity_m_s", "a blade faces the way that it moves, so it must move in x or y");
  }
  return blade;
}

Probe read_probe(const Table& table, const WorldSpec& world) {
  Probe probe{.name = table.text("name"),
              .at_m = point_on_site(table, "at_m", world.site.grid),
              .radius_m = table.real("radius_m", {0.01, 500})};
  if (probe.name.empty() || std::ranges::count(world.probes, probe.name, &Probe::name) != 0) {
    table.fail("name", "each probe needs a name of its own");
  }
  return probe;
}

Boulder read_boulder(const Table& table, const Grid& grid) {
  return {.at_m = point_over_site(table, "at_m", grid),
          .diameter_m = table.real("diameter_m", {0.1, 5}),
          .density_kg_m3 = table.real("density_kg_m3", {300, 10'000}, Boulder{}.density_kg_m3)};
}

Pipe read_pipe(const Table& table, const Grid& grid) {
  Pipe pipe{.from_m = point_over_site(table, "from_m", grid),
            .to_m = point_over_site(table, "to_m", grid),
            .diameter_m = table.real("diameter_m", {0.02, 3}),
            .mass_kg = table.real("mass_kg", {1, 1e5})};
  if ((pipe.to_m - pipe.from_m).norm() < pipe.diameter_m) {
    table.fail("to_m", "a pipe must be longer than it is wide");
  }
  return pipe;
}

}  // namespace

void read_works(const Table& scenario, SoilBook& soils, WorldSpec& world) {
  const Grid& grid = world.site.grid;
  for (const Table& pit : scenario.tables("pit")) world.pits.push_back(read_pit(pit, grid));
  for (const Table& heap : scenario.tables("heap")) {
    world.heaps.push_back({.soil = soils.use(heap),
                           .at_m = point_on_site(heap, "at_m", grid),
                           .volume_m3 = heap.real("volume_m3", {0.001, 1e5})});
  }
  for (const Table& column : scenario.tables("column")) {
    world.columns.push_back(read_column(column, soils, world.site));
  }
  for (const Table& pour : scenario.tables("pour")) {
    world.pours.push_back(read_pour(pour, soils, grid));
  }
  for (const Table& blade : scenario.tables("blade"))
    world.blades.push_back(read_blade(blade, grid));
  for (const Table& probe : scenario.tables("probe"))
    world.probes.push_back(read_probe(probe, world));
  for (const Table& boulder : scenario.tables("boulder")) {
    world.boulders.push_back(read_boulder(boulder, grid));
  }
  for (const Table& pipe : scenario.tables("pipe")) world.pipes.push_back(read_pipe(pipe, grid));
}

}  // namespace berm
