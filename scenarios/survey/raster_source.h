#pragma once

#include <string>

#include "scenarios/survey/gdal.h"
#include "scenarios/survey/survey.h"

namespace berm {

/// A raster that anyone may have made, opened so that GDAL reads it and the files that place it,
/// and nothing else. Needs a GdalScope.
class RasterSource {
 public:
  enum class Of : std::uint8_t { heights, colours };

  /// Throws an InputError unless it is a whole raster of what is wanted, within the limits.
  explicit RasterSource(const SurveyRequest& request, Of wanted = Of::heights);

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
