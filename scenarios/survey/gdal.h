#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <string>

#include "sim/frame/relief.h"

class GDALDataset;

namespace berm {

/// While one lives, GDAL is ready, with our formats only and no network, and keeps its messages
/// for CPLGetLastErrorMsg.
class GdalScope {
 public:
  GdalScope();
  ~GdalScope();
  GdalScope(const GdalScope&) = delete;
  GdalScope& operator=(const GdalScope&) = delete;
};

/// A name that GDAL cannot take for a URL, a sub-dataset or one of its /vsi file systems.
std::string local_name(const std::filesystem::path& path);

struct CloseDataset {
  void operator()(GDALDataset* dataset) const;
};
using Dataset = std::unique_ptr<GDALDataset, CloseDataset>;

/// GDAL's affine map from a pixel's column and row to coordinates.
using GeoTransform = std::array<double, 6>;

/// A raster that reads and writes the relief's own heights, with NaN for no data.
Dataset as_dataset(Relief& relief);

}  // namespace berm
