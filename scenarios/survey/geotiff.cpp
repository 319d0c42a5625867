#include "scenarios/survey/geotiff.h"

#include <fmt/core.h>
#include <gdal_priv.h>

#include <limits>
#include <stdexcept>
#include <vector>

#include "io/output_files.h"
#include "scenarios/survey/gdal.h"

namespace berm {

void write_geotiff(const std::filesystem::path& path, const Grid& grid, const Georeference& place,
                   const std::function<double(Cell)>& metres_at) {
  const GdalScope gdal;
  const auto require = [&](bool succeeded) {
    if (succeeded) return;
    throw std::runtime_error(
        fmt::format("cannot write '{}': {}", path.string(), CPLGetLastErrorMsg()));
  };
  constexpr int block = 256;  // GDAL's default for a tiled file.
  CPLStringList options(
      CSLTokenizeString("TILED=YES COMPRESS=DEFLATE ZLEVEL=1 PREDICTOR=3 BIGTIFF=IF_SAFER"));
  // Over an old file GDAL would first open it, and delete every file that it says is a part of it.
  Draft draft(path);
  Dataset dataset(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
      local_name(draft.path()).c_str(), grid.columns, grid.rows, 1, GDT_Float32, options.List()));
  require(dataset != nullptr);

  const Vec2 corner = place.to_survey(grid.size_m().cwiseProduct(Vec2(-0.5, 0.5)));
  const Vec2 pixel = Vec2::Constant(grid.cell_m).cwiseQuotient(place.unit_m);
  GeoTransform map{corner.x(), pixel.x(), 0, corner.y(), 0, -pixel.y()};
  dataset->SetGeoTransform(map.data());
  if (!place.crs.empty()) dataset->SetProjection(place.crs.c_str());
  GDALRasterBand& band = *dataset->GetRasterBand(1);
  band.SetUnitType("m");
  band.SetNoDataValue(std::numeric_limits<double>::quiet_NaN());

  std::vector<float> pixels(block * block);
  for (int top = 0; top < grid.rows; top += block) {
    for (int left = 0; left < grid.columns; left += block) {
      for (int i = 0; i < block * block; ++i) {
        const Cell cell{left + i % block, grid.rows - 1 - top - i / block};
        pixels[i] = grid.contains(cell) ? static_cast<float>(metres_at(cell)) : 0;
      }
      require(band.WriteBlock(left / block, top / block, pixels.data()) == CE_None);
    }
  }
  dataset.reset();
  require(CPLGetLastErrorType() < CE_Failure);
  draft.publish();
  // A GIS leaves these, and would show the old ground from them.
  for (const char* ending : {".aux.xml", ".ovr"}) std::filesystem::remove(path.string() + ending);
  // GDAL writes this for a coordinate system that GeoTIFF has no keys for.
  const std::string sidecar = draft.path().string() + ".aux.xml";
  if (std::filesystem::exists(sidecar))
    std::filesystem::rename(sidecar, path.string() + ".aux.xml");
}

}  // namespace berm
