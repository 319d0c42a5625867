#pragma once

#include <string>

#include "scenarios/survey/gdal.h"
#include "scenarios/survey/survey.h"

namespace berm {

/// A raster that anyone may have made, opened so that GDAL reads it and the files that place it,
/// and nothing else. Needs a GdalScope.
class RasterSource {
 public:
  /// Throws an InputError unless it is a whole raster of heights, within the limits.
  explicit RasterSource(const SurveyRequest& request);

  [[nodiscard]] GDALDataset* dataset() const { return dataset_.get(); }

 private:
  /// A folder in GDAL's memory.
  struct Copies {
    ~Copies();
    std::string folder;
  };

  Copies copies_;
  Dataset dataset_;
};

}  // namespace berm
