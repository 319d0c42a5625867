#include "scenarios/simulation/results.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <iterator>
#include <limits>
#include <utility>

#include "io/output_files.h"
#include "scenarios/survey/geotiff.h"
#include "sim/world/world.h"

namespace berm {
namespace {

void write_grains(const Simulation& simulation, const std::filesystem::path& path) {
  std::string text = "x_m,y_m,z_m,radius_m,mass_kg\n";
  for (const Grain& grain : simulation.frame().grains) {
    if (grain.mass_g == 0) continue;
    text += fmt::format("{},{},{},{},{}\n", grain.at_m.x(), grain.at_m.y(), grain.at_m.z(),
                        grain.radius_m, kilograms(grain.mass_g));
  }
  write_text(path, text);
}

}  // namespace

Telemetry::Telemetry(Simulation& simulation, std::filesystem::path path)
    : path_(std::move(path)), file_(path_) {
  const std::vector<std::string>& names = simulation.scene().channel_names;
  for (const std::string& name : names) {
    file_ << csv_text(name) << (&name == &names.back() ? '\n' : ',');
  }
  simulation.attach(*this);
}

void Telemetry::observe(const Simulation& simulation) {
  row_.clear();
  for (const double value : simulation.channels()) {
    fmt::format_to(std::back_inserter(row_), FMT_COMPILE("{},"), value);
  }
  row_.back() = '\n';
  require_written(file_ << row_, path_);
}

void Telemetry::finish() { require_written(file_.flush(), path_); }

void write_as_built(const Simulation& simulation, const std::filesystem::path& folder) {
  const Scenario& scenario = simulation.scenario();
  const Georeference& place = scenario.georeference;
  const Ground& ground = simulation.world().ground();
  const Grid& grid = ground.grid();
  write_geotiff(folder / "terrain.tif", grid, place,
                [&](Cell cell) { return ground.height(cell) + place.origin_z_m; });
  write_geotiff(folder / "spoil.tif", grid, place, [&](Cell cell) { return ground.loose_m(cell); });
  if (const auto& design = scenario.design) {
    write_geotiff(folder / "cutfill.tif", grid, place, [&](Cell cell) {
      const auto z_m = design->height_at(grid.centre_m(cell), *ground.site().relief);
      return z_m ? ground.height(cell) - *z_m : std::numeric_limits<double>::quiet_NaN();
    });
  }
  write_grains(simulation, folder / "grains.csv");
}

}  // namespace berm
