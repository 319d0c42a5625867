#include "scenarios/survey/orthophoto.h"

#include <fmt/core.h>
#include <gdal_priv.h>

#include "io/input_files.h"
#include "scenarios/survey/crs.h"
#include "scenarios/survey/raster_source.h"
#include "scenarios/survey/survey_file.h"

namespace berm {
namespace {

constexpr double photo_margin_m = 30;
constexpr double most_kept_px = 2048;
constexpr double most_read_pixels = 256e6;
constexpr int photo_bytes = 4;

/// From a column and a row of the file.
Eigen::Affine2d photo_to_site(const SurveyRequest& request, GDALDataset& file,
                              const Survey* terrain, const Grid& grid) {
  Eigen::Affine2d to_site = Eigen::Affine2d::Identity();
  GeoTransform map{};
  if (file.GetGeoTransform(map.data()) != CE_None) {
    const Vec2 low_m = terrain != nullptr ? terrain->south_west_m : Vec2(-grid.size_m() / 2);
    const Vec2 high_m = terrain != nullptr ? terrain->north_east_m : Vec2(grid.size_m() / 2);
    return to_site.translate(Vec2(low_m.x(), high_m.y()))
        .scale((high_m - low_m).cwiseQuotient(Vec2(file.GetRasterXSize(), -file.GetRasterYSize())));
  }
  to_site.affine() << map[1], map[2], map[0], map[4], map[5], map[3];
  if (!to_site.inverse().matrix().allFinite()) refuse_survey(request, "has pixels of no size");
  const Georeference site = terrain != nullptr ? terrain->georeference : Georeference();
  const OGRSpatialReference* stated = file.GetSpatialRef();
  const std::string own = stated != nullptr ? horizontal_wkt(*stated) : "";
  const std::optional<double> scale = own.empty() ? 1.0 : units_per_unit(site.crs, own);
  if (!scale) {
    refuse_survey(request, "is not in the terrain's coordinate system; reproject it with gdalwarp");
  }
  return to_site.pretranslate(Vec2(-site.origin * *scale)).prescale(Vec2(site.unit_m / *scale));
}

void look_up_palette(const GDALColorTable& palette, std::vector<std::uint8_t>& rgba) {
  for (auto pixel = rgba.begin(); pixel != rgba.end(); pixel += photo_bytes) {
    GDALColorEntry entry{};
    palette.GetColorEntryAsRGB(pixel[0], &entry);
    std::ranges::copy(std::array{entry.c1, entry.c2, entry.c3, std::min<short>(entry.c4, pixel[3])},
                      pixel);
  }
}

void read_photo_pixels(const SurveyRequest& request, GDALDataset& file,
                       const Eigen::AlignedBox2i& window, Orthophoto& photo) {
  const GDALColorTable* palette = file.GetRasterBand(1)->GetColorTable();
  const bool is_coloured = file.GetRasterCount() >= 3;
  GDALRasterIOExtraArg shrinking;
  INIT_RASTERIO_EXTRA_ARG(shrinking);
  shrinking.eResampleAlg = palette != nullptr ? GRIORA_NearestNeighbour : GRIORA_Average;
  photo.rgba.resize(std::size_t{photo_bytes} * photo.width * photo.height);
  for (int channel = 0; channel < photo_bytes; ++channel) {
    GDALRasterBand* band = channel == 3 ? file.GetRasterBand(1)->GetMaskBand()
                                        : file.GetRasterBand(is_coloured ? channel + 1 : 1);
    if (band->RasterIO(GF_Read, window.min().x(), window.min().y(), window.sizes().x(),
                       window.sizes().y(), &photo.rgba[channel], photo.width, photo.height,
                       GDT_Byte, photo_bytes, 0, &shrinking) != CE_None) {
      refuse_survey(request, fmt::format("is damaged or cut short: {}", CPLGetLastErrorMsg()));
    }
  }
  if (palette != nullptr) look_up_palette(*palette, photo.rgba);
}

}  // namespace

Orthophoto read_orthophoto(const std::filesystem::path& path, const Survey* terrain,
                           const Grid& grid) {
  require_file(path);
  SurveyRequest request;
  request.path = path;
  const GdalScope gdal;
  // A JPEG that is cut short would otherwise be filled out with grey.
  const CPLConfigOptionSetter strict("GDAL_ERROR_ON_LIBJPEG_WARNING", "TRUE", false);
  const RasterSource source(request, RasterSource::Of::colours);
  GDALDataset& file = *source.dataset();
  const Eigen::Affine2d to_site = photo_to_site(request, file, terrain, grid);

  const Eigen::AlignedBox2d whole(Vec2::Zero(), Vec2(file.GetRasterXSize(), file.GetRasterYSize()));
  const auto pixels_within = [&](double margin_m) {
    const Vec2 half_m = grid.size_m() / 2 + Vec2::Constant(margin_m);
    return Eigen::AlignedBox2d(-half_m, half_m).transformed(to_site.inverse()).intersection(whole);
  };
  if (!(pixels_within(0).sizes().array() > 0).all()) {
    const Vec2 centre_m = to_site * whole.center();
    refuse_survey(request,
                  fmt::format("does not lie over the site: its centre is {:.0f} m east and "
                              "{:.0f} m north of the site's",
                              centre_m.x(), centre_m.y()));
  }
  const Eigen::AlignedBox2d wanted = pixels_within(photo_margin_m);
  const Vec2 first = wanted.min().array().floor();
  const Vec2 count = wanted.max().array().ceil() - first.array();
  if (count.prod() > most_read_pixels) {
    refuse_survey(request, fmt::format("has {:.0f} million pixels on and near the site, and the "
                                       "limit is {:.0f} million; shrink it with gdal_translate "
                                       "-outsize",
                                       count.prod() / 1e6, most_read_pixels / 1e6));
  }
  const Eigen::Vector2i kept = count.cwiseMin(most_kept_px).cast<int>();
  Orthophoto photo{.width = kept.x(),
                   .height = kept.y(),
                   .rgba = {},
                   .top_left_m = to_site * first,
                   .across_m = to_site.linear().col(0) * count.x(),
                   .down_m = to_site.linear().col(1) * count.y()};
  read_photo_pixels(request, file, {first.cast<int>(), Vec2(first + count).cast<int>()}, photo);
  return photo;
}

}  // namespace berm
