#include "scenarios/files/scenario_file.h"

#include <limits>
#include <utility>

#include "scenarios/files/design_file.h"
#include "scenarios/files/exercise_file.h"
#include "scenarios/files/fleet_file.h"
#include "scenarios/files/prop_file.h"
#include "scenarios/files/service_file.h"
#include "scenarios/files/site_file.h"
#include "scenarios/files/works_file.h"
#include "sim/frame/street.h"

namespace berm {
namespace {

constexpr int scenario_format = 1;

std::vector<FixedCamera> read_cameras(const Table& cameras) {
  std::vector<FixedCamera> read;
  for (const std::string& name : cameras.keys()) {
    const Table table = cameras.table(name);
    read.push_back({.name = name,
                    .eye_m = table.vec3("eye_m", coordinate_range_m),
                    .target_m = table.vec3("target_m", coordinate_range_m),
                    .fov_deg = table.real("fov_deg", {0.1, 150}, FixedCamera{}.fov_deg)});
    if (read.back().eye_m == read.back().target_m) {
      table.fail("target_m", "a camera cannot look at its own eye");
    }
  }
  return read;
}

}  // namespace

Scenario load_scenario(const std::string& name, const RunOptions& options, MonitorFactory monitor) {
  InputFiles files;
  const std::filesystem::path par = par_path(files.named(Kind::scenario, name).path);
  std::error_code absent;
  return reload_scenario({.name = name,
                          .overrides = options.overrides,
                          .files = files.kept(),
                          .surveys = {},
                          .seed = options.seed,
                          .par = std::filesystem::exists(par, absent) ? read_text(par) : ""},
                         options.threads, monitor);
}

Scenario reload_scenario(ScenarioInputs inputs, int threads, MonitorFactory monitor) {
  const Table file =
      Table::load(Kind::scenario, inputs.name, inputs.overrides, InputFiles(inputs.files));
  file.require_format(scenario_format);
  Scenario scenario;
  scenario.title = file.text("title", std::filesystem::path(inputs.name).stem().string());
  scenario.inputs = std::move(inputs);
  scenario.monitor = monitor;
  if (const auto duration_s = file.optional_real("duration_s", time_range_s)) {
    scenario.duration = steps(*duration_s);
  }
  scenario.world.seed = file.whole("seed", {0, std::numeric_limits<int>::max()}, 1);
  if (scenario.inputs.seed) scenario.world.seed = *scenario.inputs.seed;
  scenario.world.threads = threads;

  SoilBook soils(file);
  read_site(file.table("site"), soils, scenario);
  read_works(file, soils, scenario.world);
  scenario.world.site.soils = soils.in_use();

  if (file.has("design")) scenario.design = read_design(file.table("design"), scenario);
  scenario.borrow = read_borrow(file, scenario.world.site.grid);
  for (const Table& expect : file.tables("expect")) {
    scenario.expectations.push_back(read_expectation(expect));
  }
  scenario.props = read_props(file);
  if (const Site& site = scenario.world.site; site.scenery == Scenery::street) {
    std::ranges::copy(Street(site.grid).lamps_on_site(), std::back_inserter(scenario.props));
  }
  read_services(file, scenario);
  scenario.cameras = read_cameras(file.table("camera"));
  read_fleet(file, scenario);
  if (file.has("exercise")) {
    scenario.exercise = read_exercise(file, scenario);
  } else if (file.has("rule")) {
    file.fail("rule", "a [[rule]] marks an exercise, so it needs an [exercise]");
  }
  file.reject_unknown_keys();
  scenario.inputs.files = file.files().kept();
  scenario.references = file.files().references();
  return scenario;
}

}  // namespace berm
