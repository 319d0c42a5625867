#include "scenarios/files/works_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "scenarios/files/site_file.h"
#include "sim/core/portable_math.h"

namespace berm {
namespace {

constexpr std::size_t max_bodies = 500;
constexpr std::size_t max_rigs = 100;
constexpr double max_set_out_cells = 16e6;

/// Counts what all of a scenario's works need together, to refuse too much before any is made.
class Allowance {
 public:
  explicit Allowance(const Grid& grid) : grid_(grid) {}

  /// For a rectangle of ground, as far as it lies on the site.
  void cover(const Table& table, Table::Key key, const Vec2& size_m) {
    const Vec2 widest_m = Vec2::Constant(grid_.size_m().maxCoeff());
    cells_ +=
        std::min(size_m.cwiseMin(widest_m).prod(), grid_.size_m().prod()) / grid_.cell_area_m2();
    if (cells_ <= max_set_out_cells) return;
    table.fail(key, fmt::format(
                        "pits, heaps and probes would cover {:.0f} million cells, and the limit is "
                        "{:.0f} million; make them smaller or site.cell_m larger",
                        cells_ / 1e6, max_set_out_cells / 1e6));
  }

  void release(const Table& table, Table::Key key, const char* what, double grains) {
    grains_ += grains;
    if (grains_ <= max_grains) return;
    table.fail(key, fmt::format("the {} would hold {:.0f} grains, and the limit is {} in all; "
                                "make it smaller or site.grain_m larger",
                                what, grains, max_grains));
  }

 private:
  Grid grid_;
  double cells_ = 0;
  double grains_ = 0;
};

double grains_in(double loose_m3, const Site& site) {
  constexpr double packing = 0.6;
  return packing * loose_m3 / (pi / 6 * square(site.grain_m) * site.grain_m);
}

Pit read_pit(const Table& table, const Grid& grid, Allowance& allowance) {
  Pit pit{.at_m = point_on_site(table, "at_m", grid),
          .size_m = table.vec2("size_m", {0.01, max_site_m}),
          .depth_m = table.real("depth_m", {0.01, 50}),
          .heading_deg = table.real("heading_deg", heading_range_deg, 0),
          .wall_deg = table.real("wall_deg", {5, 90}, Pit{}.wall_deg)};
  const double batter_m = pit.depth_m / portable::tan(radians(pit.wall_deg));
  allowance.cover(table, "size_m", pit.size_m + Vec2::Constant(2 * batter_m));
  return pit;
}

Heap read_heap(const Table& table, SoilBook& soils, const Grid& grid, Allowance& allowance) {
  Heap heap{.soil = soils.use(table),
            .at_m = point_on_site(table, "at_m", grid),
            .volume_m3 = table.real("volume_m3", {0.001, 1e5})};
  const double slope = portable::tan(radians(soils.in_use()[heap.soil].repose_deg));
  allowance.cover(table, "volume_m3",
                  Vec2::Constant(2 * portable::cbrt(3 * heap.volume_m3 / pi / slope)));
  return heap;
}

GrainColumn read_column(const Table& table, SoilBook& soils, const Site& site,
                        Allowance& allowance) {
  GrainColumn column{.soil = soils.use(table),
                     .at_m = point_on_site(table, "at_m", site.grid),
                     .radius_m = table.real("radius_m", {site.grain_m, 100}),
                     .height_m = table.real("height_m", {site.grain_m, 100})};
  allowance.release(table, "radius_m", "column",
                    grains_in(pi * square(column.radius_m) * column.height_m, site));
  return column;
}

Pour read_pour(const Table& table, SoilBook& soils, const WorldSpec& world, Allowance& allowance) {
  Pour pour{.soil = soils.use(table),
            .at_m = point_over_site(table, "at_m", world.site.grid),
            .radius_m = table.real("radius_m", {0.01, 10}, Pour{}.radius_m),
            .rate_kg_s = table.real("rate_kg_s", {0.01, 1e5}),
            .mass_kg = table.real("mass_kg", {0.01, 1e8})};
  if (!world.settle) {
    const Soil& soil = soils.in_use()[pour.soil];
    const double loose_m3 = pour.mass_kg * soil.swell / soil.density_kg_m3;
    allowance.release(table, "mass_kg", "pour", grains_in(loose_m3, world.site));
  }
  return pour;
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

Plate read_plate(const Table& table, const Grid& grid) {
  return {.at_m = point_on_site(table, "at_m", grid),
          .diameter_m = table.real("diameter_m", {0.01, 5}, Plate{}.diameter_m),
          .speed_m_s = table.real("speed_m_s", {1e-4, 2}, Plate{}.speed_m_s)};
}

Probe read_probe(const Table& table, const WorldSpec& world, Allowance& allowance) {
  Probe probe{.name = table.text("name"),
              .at_m = point_on_site(table, "at_m", world.site.grid),
              .radius_m = table.real("radius_m", {0.01, 500})};
  if (probe.name.empty() || std::ranges::count(world.probes, probe.name, &Probe::name) != 0) {
    table.fail("name", "each probe needs a name of its own");
  }
  allowance.cover(table, "radius_m", Vec2::Constant(2 * probe.radius_m));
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
  Allowance allowance(grid);
  for (const Table& pit : scenario.tables("pit")) {
    world.pits.push_back(read_pit(pit, grid, allowance));
  }
  for (const Table& heap : scenario.tables("heap")) {
    world.heaps.push_back(read_heap(heap, soils, grid, allowance));
  }
  for (const Table& column : scenario.tables("column", max_rigs)) {
    world.columns.push_back(read_column(column, soils, world.site, allowance));
  }
  for (const Table& pour : scenario.tables("pour", max_rigs)) {
    world.pours.push_back(read_pour(pour, soils, world, allowance));
  }
  for (const Table& blade : scenario.tables("blade", max_rigs)) {
    world.blades.push_back(read_blade(blade, grid));
  }
  for (const Table& plate : scenario.tables("plate", max_rigs)) {
    world.plates.push_back(read_plate(plate, grid));
  }
  for (const Table& probe : scenario.tables("probe", max_bodies)) {
    world.probes.push_back(read_probe(probe, world, allowance));
  }
  for (const Table& boulder : scenario.tables("boulder", max_bodies)) {
    world.boulders.push_back(read_boulder(boulder, grid));
  }
  for (const Table& pipe : scenario.tables("pipe", max_bodies)) {
    world.pipes.push_back(read_pipe(pipe, grid));
  }
}

}  // namespace berm
