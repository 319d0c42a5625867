#include "scenarios/files/design_file.h"

#include <fmt/core.h>

#include "scenarios/files/site_file.h"

namespace berm {
namespace {

constexpr std::size_t max_design_shapes = 1000;

DesignTrench read_trench_plan(const Table& table, const Grid& grid) {
  DesignTrench trench{.from_m = point_on_site(table, "from_m", grid),
                      .to_m = point_on_site(table, "to_m", grid),
                      .width_m = table.real("width_m", {grid.cell_m, max_site_m})};
  if (trench.from_m == trench.to_m) table.fail("to_m", "a trench must end where it did not start");
  return trench;
}

DesignTrench read_pit_plan(const Table& table, const Grid& grid) {
  const Vec2 at_m = point_on_site(table, "at_m", grid);
  const Vec2 size_m = table.vec2("size_m", {grid.cell_m, max_site_m});
  const Vec2 half_m =
      size_m.x() / 2 * heading_vector(radians(table.real("heading_deg", heading_range_deg, 0)));
  return {.from_m = at_m - half_m, .to_m = at_m + half_m, .width_m = size_m.y()};
}

DesignTrench with_section(DesignTrench shape, const Table& table) {
  shape.z_m = table.optional_real("z_m", coordinate_range_m);
  if (shape.z_m && table.has("depth_m")) table.fail("z_m", "give depth_m or z_m, not both");
  if (!shape.z_m) {
    shape.depth_m = table.real("depth_m", {0, 50});
    shape.end_depth_m = table.optional_real("end_depth_m", {0, 50});
  }
  shape.wall_deg = table.real("wall_deg", {5, 90}, shape.wall_deg);
  return shape;
}

}  // namespace

Design read_design(const Table& design, Scenario& scenario) {
  const Grid& grid = scenario.world.site.grid;
  Design read;
  read.cell_m = grid.cell_m;
  read.tolerance_m = design.real("tolerance_m", {0.001, 10}, read.tolerance_m);
  read.line_tolerance_m = design.real("line_tolerance_m", {0, 10}, read.line_tolerance_m);
  if (design.has("surface")) {
    read.surface_raise_m = design.real("surface_raise_m", {-10'000, 10'000}, 0);
    read.surface = read_design_surface(design, scenario);
  }
  for (const Table& table : design.tables("trench")) {
    read.trenches.push_back(with_section(read_trench_plan(table, grid), table));
  }
  for (const Table& table : design.tables("pit")) {
    read.trenches.push_back(with_section(read_pit_plan(table, grid), table));
  }
  if (!read.surface && read.trenches.empty()) {
    design.reject_own_unknown_keys();
    design.fail({}, "a design needs a surface, a [[design.trench]] or a [[design.pit]]");
  }
  if (read.trenches.size() > max_design_shapes) {
    design.fail({}, fmt::format("a design has at most {} trenches and pits", max_design_shapes));
  }
  return read;
}

std::optional<Design> read_borrow(const Table& file, const Grid& grid) {
  Design areas;
  for (const Table& table : file.tables("borrow", max_design_shapes))
    areas.trenches.push_back(read_pit_plan(table, grid));
  return areas.trenches.empty() ? std::nullopt : std::optional(areas);
}

}  // namespace berm
