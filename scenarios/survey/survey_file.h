#pragma once

#include <memory>
#include <string>

#include "scenarios/survey/survey.h"

namespace berm {

/// One of the formats that surveys come in.
class SurveyFile {
 public:
  virtual ~SurveyFile() = default;

  /// As WKT; empty for plain metres.
  [[nodiscard]] virtual std::string crs() const = 0;
  /// In the file's coordinates.
  [[nodiscard]] virtual Eigen::AlignedBox2d bounds() const = 0;
  /// Nodes in the site's axes, with the file's own heights in metres, and NaN in its voids.
  [[nodiscard]] virtual Relief heights(const Georeference& place, const Grid& grid) const = 0;
  /// Empty unless the file is made of triangles.
  [[nodiscard]] virtual CellMeans cell_means(const Georeference& place, const Grid& grid) const = 0;
  /// What one unit of the file's heights is.
  [[nodiscard]] virtual double height_unit_m() const = 0;
};

std::unique_ptr<SurveyFile> open_raster(const SurveyRequest& request);
std::unique_ptr<SurveyFile> open_landxml(const SurveyRequest& request);

[[noreturn]] void refuse_survey(const SurveyRequest& request, const std::string& cause);

/// For LandXML and ESRI ASCII, which are read whole.
void limit_text_size(const SurveyRequest& request);

/// Refuses more nodes than are worth holding in memory.
void limit_nodes(const SurveyRequest& request, double nodes);

/// A node at the centre of each cell, all void.
Relief void_relief(const SurveyRequest& request, const Grid& grid);

}  // namespace berm
