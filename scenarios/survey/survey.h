#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <vector>
#include "scenarios/survey/georeference.h"
#include "sim/frame/grid.h"
#include "sim/frame/relief.h"

namespace berm {

inline constexpr double max_site_m = 2000;
inline constexpr double foot_m = 0.3048;
inline constexpr double us_survey_foot_m = 1200.0 / 3937;

/// What a design is taken to be in, where its file and the scenario do not say.
struct TerrainUnits {
  std::string crs;
  std::optional<double> height_unit_m;
};

/// A GeoTIFF, ESRI ASCII, PNG or LandXML file, with whatever it does not say of itself.
struct SurveyRequest {
  std::filesystem::path path;
  std::string key;           ///< The scenario's key for it, for messages that say what to add.
  std::string surface_name;  ///< Which of a LandXML file's surfaces.
  std::optional<double> unit_m;
  bool in_degrees = false;
  std::optional<double> height_unit_m;
  std::optional<double> pixel_m;
  std::optional<Vec2> range_m;  ///< The heights of black and of white.
  TerrainUnits terrain;         ///< Of the terrain under a design.
};

/// A surface over each of a site's cells, row by row from the south. A height at each
/// centre would miss part of whatever is narrow.
struct CellMeans {
  std::vector<float> covered;  ///< The share of the cell that lies under the surface.
  std::vector<float> z_m;      ///< The mean height of that part.
};

/// The part of a survey that a site covers, in the site's axes.
struct Survey {
  Relief relief;
  Georeference georeference;
  Vec2 south_west_m = Vec2::Zero();  ///< The corners of the whole file.
  Vec2 north_east_m = Vec2::Zero();
  std::optional<double> height_unit_m{};  ///< Of a terrain's file, if a design may assume it.
  CellMeans cell_means{};                 ///< Of a design of triangles, or of resampled pixels.
  bool unit_is_assumed = false;           ///< Nothing said that a terrain's coordinates are metres.
  bool is_smoothed = false;  ///< A terrain's pixels were resampled to the site's cells.
};

/// Existing ground, with its voids filled. The window is by default the whole file about its
/// centre.
Survey read_terrain(const SurveyRequest& request, const std::optional<Vec2>& centre,
                    const std::optional<Vec2>& size_m, double cell_m);

/// A surface laid over a site that is already placed. Its voids stay, as NaN.
/// `terrain` is null on a site that has none.
Survey read_overlay(SurveyRequest request, const Survey* terrain, const Grid& grid);

/// The size of the largest window about the origin that a survey covers.
Vec2 covered_size_m(const Survey& survey);

}  // namespace berm
