#include "scenarios/files/site_file.h"

#include <fmt/core.h>

#include <array>

#include "scenarios/files/world_file.h"
#include "scenarios/survey/orthophoto.h"
#include "sim/core/input_error.h"
#include "sim/frame/street.h"

namespace berm {
namespace {

constexpr Range site_size_range_m{1, max_site_m};

SurveyRequest read_request(const Table& table, const std::string& key) {
  constexpr std::array units_m{1.0, foot_m, us_survey_foot_m};
  SurveyRequest request;
  request.path = table.path(key);
  request.key = key;
  request.surface_name = table.text(key + "_name", "");
  if (table.has(key + "_unit")) {
    const std::size_t unit = table.choice(key + "_unit", {"m", "ft", "us-ft", "deg"});
    request.in_degrees = unit == units_m.size();
    if (!request.in_degrees) request.unit_m = units_m.at(unit);
  }
  if (table.has(key + "_height_unit")) {
    request.height_unit_m = units_m.at(table.choice(key + "_height_unit", {"m", "ft", "us-ft"}));
  }
  request.pixel_m = table.optional_real(key + "_pixel_m", {0.001, 10'000});
  if (table.has(key + "_range_m")) request.range_m = table.vec2(key + "_range_m", {-9000, 30'000});
  return request;
}

/// Reads a survey, unless a recording has kept it.
template <class Read>
std::shared_ptr<const Survey> kept_survey(const Table& table, const std::string& key,
                                          Scenario& scenario, Read read) {
  const SurveyRequest request = read_request(table, key);
  std::shared_ptr<const Survey>& survey = scenario.inputs.surveys[key];
  try {
    if (!survey) survey = std::make_shared<Survey>(read(request));
  } catch (const InputError& error) {
    table.fail(key, error.what());
  }
  return survey;
}

const Survey* terrain_of(const ScenarioInputs& inputs) {
  return inputs.surveys.contains("terrain") ? inputs.surveys.at("terrain").get() : nullptr;
}

std::optional<Vec2> optional_vec2(const Table& table, Table::Key key, Range range) {
  return table.has(key) ? std::optional(table.vec2(key, range)) : std::nullopt;
}

void read_ground(const Table& table, Scenario& scenario) {
  Site& site = scenario.world.site;
  const double cell_m = table.real("cell_m", {0.01, 1}, site.grid.cell_m);
  std::optional<Vec2> size_m = optional_vec2(table, "size_m", site_size_range_m);
  const double slope_deg = table.real("slope_deg", {-60, 60}, 0);
  if (table.has("terrain")) {
    if (slope_deg != 0) table.fail("slope_deg", "a site has a terrain or a slope, not both");
    const std::optional<Vec2> centre = optional_vec2(table, "terrain_centre", {-1e9, 1e9});
    const auto survey = kept_survey(table, "terrain", scenario, [&](const SurveyRequest& request) {
      return read_terrain(request, centre, size_m, cell_m);
    });
    site.grid = Grid::covering(size_m.value_or(covered_size_m(*survey)), cell_m);
    site.relief = {survey, &survey->relief};
    scenario.georeference = survey->georeference;
  } else {
    site.grid = Grid::covering(size_m.value_or(site.grid.size_m()), cell_m);
    site.relief = std::make_shared<Relief>(Relief::slope(site.grid.size_m(), slope_deg));
  }
  if (std::max(site.grid.columns, site.grid.rows) > max_site_cells) {
    table.fail("size_m", fmt::format("a site has at most {} cells a side; make size_m smaller or "
                                     "cell_m larger",
                                     max_site_cells));
  }
}

std::vector<Stratum> read_strata(const Table& site, SoilBook& soils) {
  constexpr std::size_t max_layers = 32;
  const std::vector<Table> layers = site.tables("layer", max_layers);
  if (layers.empty()) return {{soils.use(site, "loam"), 0}};
  std::vector<Stratum> strata;
  for (const Table& layer : layers) {
    const auto bottomless = &layer == &layers.back() ? std::optional(0.0) : std::nullopt;
    strata.push_back({soils.use(layer), layer.real("thickness_m", {0.01, 1000}, bottomless)});
  }
  return strata;
}

/// Raises the footways, and lays the pavement over the site's own strata.
void pave_street(const Table& table, SoilBook& soils, Site& site) {
  if (table.has("terrain")) {
    table.fail("terrain",
               "a street has a surface of its own; choose another scenery for a terrain");
  }
  if (site.grid.size_m().y() < Street::least_width_m) {
    table.fail("size_m",
               fmt::format("a street is as wide as its site, and needs at least {} m from "
                           "south to north",
                           Street::least_width_m));
  }
  site.relief = std::make_shared<Relief>(Street(site.grid).with_footways(*site.relief));
  const Table pavement = table.table("pavement");
  const auto course = [&](Table::Key key, const std::string& soil, Table::Key thickness,
                          double usual_m) -> Stratum {
    return {soils.use_named(pavement, key, pavement.text(key, soil)),
            pavement.real(thickness, {0.02, 1}, usual_m)};
  };
  site.strata.insert(site.strata.begin(), {course("surfacing", "asphalt", "surfacing_m", 0.1),
                                           course("sub_base", "sub-base", "sub_base_m", 0.25)});
}

/// Reads the orthophoto, unless a recording has kept it.
void read_picture(const Table& table, Scenario& scenario) {
  if (!table.has("terrain_picture")) return;
  const std::filesystem::path path = table.path("terrain_picture");
  ScenarioInputs& inputs = scenario.inputs;
  Site& site = scenario.world.site;
  try {
    if (!inputs.picture) {
      inputs.picture =
          std::make_shared<Orthophoto>(read_orthophoto(path, terrain_of(inputs), site.grid));
    }
  } catch (const InputError& error) {
    table.fail("terrain_picture", error.what());
  }
  site.picture = inputs.picture;
}

}  // namespace

void read_site(const Table& site, SoilBook& soils, Scenario& scenario) {
  WorldSpec& world = scenario.world;
  read_ground(site, scenario);
  world.site.strata = read_strata(site, soils);
  world.site.grain_m = site.real("grain_m", {0.005, 0.5}, world.site.grain_m);
  world.settle = site.flag("settle", world.settle);
  world.grain_budget = site.whole("grain_budget", {100, max_grains}, world.grain_budget);
  WorldFile file = read_world(site);
  world.site.gravity_m_s2 = file.gravity_m_s2;
  scenario.sky = std::move(file.sky);
  world.site.scenery = file.scenery;
  if (file.scenery == Scenery::street) {
    pave_street(site, soils, world.site);
  } else if (site.has("pavement")) {
    site.fail("pavement", R"(only a street has a pavement; add scenery = "street" to [site])");
  }
  read_picture(site, scenario);
}

std::shared_ptr<const Survey> read_design_surface(const Table& design, Scenario& scenario) {
  return kept_survey(design, "surface", scenario, [&](const SurveyRequest& request) {
    return read_overlay(request, terrain_of(scenario.inputs), scenario.world.site.grid);
  });
}

}  // namespace berm
