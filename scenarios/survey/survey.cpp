#include "scenarios/survey/survey.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "io/input_files.h"
#include "io/names.h"
#include "scenarios/survey/crs.h"
#include "scenarios/survey/survey_file.h"
#include "scenarios/survey/voids.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

constexpr double max_survey_nodes = 64e6;

bool is_landxml(const SurveyRequest& request) {
  const std::string extension = lower_case(request.path.extension().string());
  return extension == ".xml" || extension == ".landxml";
}

std::unique_ptr<SurveyFile> open_survey(const SurveyRequest& request) {
  require_file(request.path);
  if (!is_landxml(request)) return open_raster(request);
  limit_text_size(request);
  return open_landxml(request);
}

/// A design in feet whose bare numbers fall on the terrain's suggests that the terrain is in feet.
void require_terrain_unit(const SurveyRequest& request, const SurveyFile& design,
                          const Survey& terrain) {
  if (!terrain.unit_is_assumed || is_same_unit(length_unit_m(design.crs()), 1)) return;
  const Vec2& origin = terrain.georeference.origin;
  if (!design.bounds().intersects({origin + terrain.south_west_m, origin + terrain.north_east_m})) {
    return;
  }
  refuse_survey(
      request,
      R"(is not in metres, and the terrain does not give its unit; add terrain_unit = "m", "ft" or "us-ft" to [site])");
}

Survey survey_placed(const SurveyFile& file, const Georeference& place) {
  return {.relief = {},
          .georeference = place,
          .south_west_m = place.to_site_m(file.bounds().min()),
          .north_east_m = place.to_site_m(file.bounds().max())};
}

bool is_all_void(const Relief& relief) {
  return std::ranges::all_of(relief.z_m, [](float z_m) { return std::isnan(z_m); });
}

/// As its terrain was, so that where the two files agree there is nothing to cut or fill.
void smooth_cell_means(Survey& design) {
  for (std::size_t i = 0; i < design.cell_means.z_m.size(); ++i) {
    if (!std::isnan(design.relief.z_m[i])) design.cell_means.z_m[i] = design.relief.z_m[i];
  }
}

void lower_by(std::vector<float>& heights_m, double height_m) {
  for (float& z_m : heights_m) z_m = static_cast<float>(z_m - height_m);
}

}  // namespace

void refuse_survey(const SurveyRequest& request, const std::string& cause) {
  throw InputError(fmt::format("'{}' {}", request.path.string(), cause));
}

void limit_text_size(const SurveyRequest& request) {
  constexpr std::uintmax_t most_mb = 1024;
  if (std::filesystem::file_size(request.path) <= most_mb << 20U) return;
  refuse_survey(request, fmt::format("is over the limit of {} MB; save it as a GeoTIFF", most_mb));
}

void limit_nodes(const SurveyRequest& request, double nodes) {
  if (nodes <= max_survey_nodes) return;
  refuse_survey(request, fmt::format("has {:.0f} million heights within the site, and the limit is "
                                     "{:.0f} million; choose a window, such as size_m = [100, 100]",
                                     nodes / 1e6, max_survey_nodes / 1e6));
}

Relief void_relief(const SurveyRequest& request, const Grid& grid) {
  const double nodes = static_cast<double>(grid.columns) * grid.rows;
  limit_nodes(request, nodes);
  return {
      .first_node_m = grid.centre_m({0, 0}),
      .spacing_m = Vec2::Constant(grid.cell_m),
      .columns = grid.columns,
      .rows = grid.rows,
      .z_m = std::vector(static_cast<std::size_t>(nodes), std::numeric_limits<float>::quiet_NaN())};
}

Vec2 covered_size_m(const Survey& survey) {
  return 2 * survey.north_east_m.cwiseMin(-survey.south_west_m);
}

Survey read_terrain(const SurveyRequest& request, const std::optional<Vec2>& centre,
                    const std::optional<Vec2>& size_m, double cell_m) {
  const auto file = open_survey(request);
  const Eigen::AlignedBox2d bounds = file->bounds();
  const Vec2 origin = centre.value_or(bounds.center());
  if (!bounds.contains(origin)) {
    refuse_survey(
        request,
        fmt::format("runs from [{}, {}] to [{}, {}], and {}_centre is outside it", bounds.min().x(),
                    bounds.min().y(), bounds.max().x(), bounds.max().y(), request.key));
  }
  Survey survey =
      survey_placed(*file, {file->crs(), origin, ground_per_unit_m(file->crs(), origin)});
  const Vec2 covered_m = covered_size_m(survey);
  const Vec2 window_m = size_m.value_or(covered_m);
  const std::string covers = fmt::format("covers {:.1f} by {:.1f} m about the site's centre",
                                         covered_m.x(), covered_m.y());
  if ((window_m - covered_m).maxCoeff() > cell_m) {
    refuse_survey(request, covers + "; make size_m no larger, or leave it out");
  }
  if (!(window_m.maxCoeff() <= max_site_m)) {
    refuse_survey(request, covers + "; choose a window of it, such as size_m = [100, 100]");
  }
  const Grid grid = Grid::covering(window_m, cell_m);
  survey.relief = file->heights(survey.georeference, grid);
  survey.is_smoothed = !is_landxml(request) &&
                       survey.relief.first_node_m == grid.centre_m({0, 0}) &&
                       survey.relief.spacing_m == Vec2::Constant(cell_m);
  if (is_all_void(survey.relief)) {
    refuse_survey(request, fmt::format("has only voids within the site; move it with {}_centre = "
                                       "[east, north], in the file's coordinates",
                                       request.key));
  }
  fill_voids(survey.relief);
  survey.georeference.origin_z_m = survey.relief.height_at(Vec2::Zero());
  lower_by(survey.relief.z_m, survey.georeference.origin_z_m);
  // Our own exports have metres of height on a grid in feet, and no design would follow them.
  const bool is_mixed = length_unit_m(file->crs()).value_or(1) != 1 && file->height_unit_m() == 1;
  if (request.height_unit_m || !is_mixed) survey.height_unit_m = file->height_unit_m();
  survey.unit_is_assumed =
      file->crs().empty() && !request.unit_m && !request.pixel_m && !is_landxml(request);
  return survey;
}

Survey read_overlay(SurveyRequest request, const Survey* terrain, const Grid& grid) {
  const Georeference site = terrain != nullptr ? terrain->georeference : Georeference();
  if (terrain != nullptr) request.terrain = {site.crs, terrain->height_unit_m};
  const auto file = open_survey(request);
  const std::optional<double> scale = units_per_unit(site.crs, file->crs());
  if (!scale) {
    refuse_survey(request, "is not in the terrain's coordinate system; reproject it with gdalwarp");
  }
  if (terrain != nullptr) require_terrain_unit(request, *file, *terrain);
  Survey survey = survey_placed(*file, {file->crs(), site.origin * *scale, site.unit_m / *scale});
  const Eigen::AlignedBox2d window_m(-grid.size_m() / 2, grid.size_m() / 2);
  const bool overlaps = window_m.intersects({survey.south_west_m, survey.north_east_m});
  if (overlaps) survey.relief = file->heights(survey.georeference, grid);
  if (!overlaps || is_all_void(survey.relief)) {
    const Vec2 centre = file->bounds().center() / *scale;
    refuse_survey(request, fmt::format("has no heights within the site; its centre is at [{}, {}]",
                                       centre.x(), centre.y()));
  }
  survey.cell_means = file->cell_means(survey.georeference, grid);
  if (terrain != nullptr && terrain->is_smoothed && !is_landxml(request)) smooth_cell_means(survey);
  lower_by(survey.relief.z_m, site.origin_z_m);
  lower_by(survey.cell_means.z_m, site.origin_z_m);
  return survey;
}

}  // namespace berm
