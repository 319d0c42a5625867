#pragma once

#include <array>
#include <string>
#include <vector>

#include "tests/support/program.h"

// Reads what `berm run --out` leaves, with nothing of Berm's own.

namespace berm {

struct Raster {
  int columns = 0;
  int rows = 0;
  std::array<double, 6> map{};  ///< GDAL's geotransform.
  std::string crs;
  std::vector<double> values;  ///< From the north-west.

  explicit Raster(const std::string& path);

  /// The pixel over a point, in the file's coordinates.
  [[nodiscard]] double at(double x, double y) const;
  [[nodiscard]] double farthest_from(const Raster& other) const;
};

/// `gdalwarp -r bilinear` of a survey, onto the pixels of another raster.
Raster warped_like(Workplace& place, const std::string& survey, const Raster& like);

/// Imports a site with these lines under [site], does nothing to it, and exports it to `out`.
Outcome export_site(Workplace& place, const std::string& site_lines);

/// Runs the five-bucket demonstration into `out`, and audits every pass and the mass of its loam.
void audit_five_buckets(Workplace& place, const Words& more_arguments);

}  // namespace berm
