#include <fmt/core.h>
#include <gdal_priv.h>
#include <gdal_utils.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "io/names.h"
#include "scenarios/survey/crs.h"
#include "scenarios/survey/facet.h"
#include "scenarios/survey/gdal.h"
#include "scenarios/survey/raster_source.h"
#include "scenarios/survey/survey_file.h"
#include "sim/core/portable_math.h"

namespace berm {
namespace {

/// Many files mark their voids with -9999, -32768 or 3e38 and do not say so.
bool is_void_marker(double value) { return std::isnan(value) || value <= -9999 || value >= 32767; }

/// GDAL reads pixels of fewer bits into bytes or words without stretching them.
double white_level(GDALRasterBand& band) {
  const GDALDataType type = band.GetRasterDataType();
  if (type != GDT_Byte && type != GDT_UInt16) return 1;
  const char* bits = band.GetMetadataItem("NBITS", "IMAGE_STRUCTURE");
  return portable::exp2(bits != nullptr ? CPLAtof(bits) : GDALGetDataTypeSizeBits(type)) - 1;
}

/// The pixels that lie over a site.
struct PixelWindow {
  Relief pixels;
  Eigen::Affine2d to_site;  ///< From a column and a row, counted from the relief's first corner.

  /// They are finer than the site's cells, or askew.
  [[nodiscard]] bool needs_resampling(const Grid& grid) const {
    return !(pixels.spacing_m.minCoeff() > grid.cell_m * (1 - 1e-9)) ||
           !to_site.linear().isDiagonal();
  }

  /// The share of each cell that lies under pixels with a height.
  [[nodiscard]] std::vector<float> covered(const Grid& grid) const {
    // The cells near a short run of pixels are few, even if it lies askew.
    constexpr int longest_run = 32;
    const std::size_t cells = static_cast<std::size_t>(grid.columns) * grid.rows;
    CellMeans means{std::vector<float>(cells), std::vector<float>(cells)};
    const auto corner = [&](int column, int row) {
      return at_height(to_site * Vec2(column, row), 0);
    };
    for (int row = 0; row < pixels.rows; ++row) {
      const float* z_m = &pixels.z_m[static_cast<std::size_t>(row) * pixels.columns];
      for (int first = 0, end = 0; first < pixels.columns; first = end = std::max(end, first + 1)) {
        while (end < std::min(pixels.columns, first + longest_run) && !std::isnan(z_m[end])) ++end;
        if (end == first) continue;
        for (const Vec3& third : {corner(end, row), corner(first, row + 1)}) {
          Facet({corner(first, row), corner(end, row + 1), third}, {}).add_to(grid, means);
        }
      }
    }
    return means.covered;
  }
};

class RasterFile final : public SurveyFile {
 public:
  explicit RasterFile(SurveyRequest request)
      : request_(std::move(request)),
        source_(request_),
        dataset_(source_.dataset()),
        band_(*dataset_->GetRasterBand(1)),
        pixels_(dataset_->GetRasterXSize(), dataset_->GetRasterYSize()) {
    place();
    scale_heights();
  }

  [[nodiscard]] std::string crs() const override { return crs_; }

  [[nodiscard]] Eigen::AlignedBox2d bounds() const override {
    return Eigen::AlignedBox2d(Vec2::Zero(), pixels_).transformed(from_pixel_);
  }

  [[nodiscard]] Relief heights(const Georeference& place, const Grid& grid) const override {
    PixelWindow window = window_over(place, grid);
    if (window.needs_resampling(grid)) return resample(window, grid, "bilinear");
    return std::move(window.pixels);
  }

  [[nodiscard]] CellMeans cell_means(const Georeference& place, const Grid& grid) const override {
    PixelWindow window = window_over(place, grid);
    // Then heights() gives the pixels themselves, and they are measured as they are.
    if (!window.needs_resampling(grid)) return {};
    CellMeans means{window.covered(grid), resample(window, grid, "average").z_m};
    for (std::size_t i = 0; i < means.z_m.size(); ++i) {
      if (std::isnan(means.z_m[i])) means.z_m[i] = means.covered[i] = 0;
    }
    return means;
  }

  [[nodiscard]] double height_unit_m() const override {
    return request_.range_m ? request_.height_unit_m.value_or(1) : stated_height_unit_m();
  }

 private:
  [[noreturn]] void ask_for(const std::string& lacks, const std::string& key) const {
    refuse_survey(request_, fmt::format("does not say {}; add {}_{}", lacks, request_.key, key));
  }

  void place() {
    GeoTransform map{};
    if (const auto pixel_m = request_.pixel_m) {
      from_pixel_ = Eigen::Scaling(*pixel_m, -*pixel_m) * Eigen::Translation2d(-pixels_ / 2);
      return;
    }
    if (dataset_->GetGeoTransform(map.data()) != CE_None) {
      ask_for("how far apart its pixels are", "pixel_m = 0.5, or whatever it is");
    }
    from_pixel_.affine() << map[1], map[2], map[0], map[4], map[5], map[3];
    if (!from_pixel_.inverse().matrix().allFinite())
      refuse_survey(request_, "has cells of no size");
    const OGRSpatialReference* stated = dataset_->GetSpatialRef();
    const std::string own = stated != nullptr ? horizontal_wkt(*stated) : "";
    crs_ = crs_with_unit(own.empty() ? request_.terrain.crs : own, request_);
    const bool may_be_degrees = map[1] < 0.01 && std::abs(map[0]) <= 360 && std::abs(map[3]) <= 90;
    if (crs_.empty() && !request_.unit_m && may_be_degrees) {
      ask_for("whether its cells are in degrees", R"(unit = "deg" or "m")");
    }
  }

  [[nodiscard]] double stated_height_unit_m() const {
    if (request_.height_unit_m) return *request_.height_unit_m;
    const std::string unit = lower_case(band_.GetUnitType());
    if (unit == "m" || unit.starts_with("met")) return 1;
    if (unit.find("us") != std::string::npos) return us_survey_foot_m;
    if (unit == "ft" || unit == "foot" || unit == "feet") return foot_m;
    // Only the GeoTIFF driver gives the band the unit of the vertical system.
    const OGRSpatialReference* stated = dataset_->GetSpatialRef();
    if (unit.empty() && stated != nullptr && stated->IsCompound() != 0) {
      return stated->GetTargetLinearUnits("VERT_CS");
    }
    const TerrainUnits& terrain = request_.terrain;
    const bool follows_terrain = unit.empty() && terrain.height_unit_m &&
                                 is_same_unit(length_unit_m(crs_), length_unit_m(terrain.crs));
    if (follows_terrain) return *terrain.height_unit_m;
    if (!unit.empty() || length_unit_m(crs_).value_or(1) != 1) {
      ask_for("whether its heights are in feet or metres", R"(height_unit = "ft", "us-ft" or "m")");
    }
    return 1;
  }

  [[nodiscard]] bool holds_depths() const {
    const OGRSpatialReference* stated = dataset_->GetSpatialRef();
    OGRAxisOrientation way = OAO_Up;
    if (stated != nullptr && stated->IsCompound() != 0) stated->GetAxis(nullptr, 2, &way);
    return way == OAO_Down;
  }

  void scale_heights() {
    if (const auto range_m = request_.range_m) {
      offset_m_ = range_m->x();
      scale_m_ = (range_m->y() - range_m->x()) / white_level(band_);
    } else if (std::string_view(dataset_->GetDriverName()) == "PNG") {
      ask_for("the heights of black and white", "range_m = [0, 20], or whatever they are");
    } else {
      const double rise_m = holds_depths() ? -height_unit_m() : height_unit_m();
      offset_m_ = band_.GetOffset() * rise_m;
      scale_m_ = band_.GetScale() * rise_m;
    }
  }

  [[nodiscard]] Relief read_window(const Eigen::Vector2i& first,
                                   const Eigen::Vector2i& count) const {
    Relief relief{.columns = count.x(), .rows = count.y(), .z_m = {}};
    relief.z_m.reserve(count.prod());
    const bool may_hold_markers = !request_.range_m && band_.GetRasterDataType() != GDT_UInt16;
    std::vector<float> values(count.prod());
    std::vector<std::uint8_t> valid(values.size());
    const auto read = [&](GDALRasterBand& band, void* into, GDALDataType type) {
      if (band.RasterIO(GF_Read, first.x(), first.y(), count.x(), count.y(), into, count.x(),
                        count.y(), type, 0, 0, nullptr) != CE_None) {
        refuse_survey(request_, fmt::format("is damaged or cut short: {}", CPLGetLastErrorMsg()));
      }
    };
    read(band_, values.data(), GDT_Float32);
    read(*band_.GetMaskBand(), valid.data(), GDT_Byte);
    for (int row = count.y() - 1; row >= 0; --row) {
      for (int i = row * count.x(); i < (row + 1) * count.x(); ++i) {
        const double z_m = offset_m_ + scale_m_ * values[i];
        const bool is_void =
            valid[i] == 0 || is_void_marker(z_m) ||
            (may_hold_markers && band_.GetScale() == 1 && is_void_marker(values[i]));
        relief.z_m.push_back(is_void ? std::numeric_limits<float>::quiet_NaN()
                                     : static_cast<float>(z_m));
      }
    }
    return relief;
  }

  [[nodiscard]] PixelWindow window_over(const Georeference& place, const Grid& grid) const {
    Eigen::Affine2d to_site = from_pixel_;
    to_site.pretranslate(-place.origin).prescale(place.unit_m);
    const Vec2 half_m = grid.size_m() / 2 + Vec2::Constant(2 * grid.cell_m);
    const auto wanted = Eigen::AlignedBox2d(-half_m, half_m).transformed(to_site.inverse());
    const Vec2 first = (wanted.min().array().floor() - 2).max(0);
    const Vec2 count = (wanted.max().array().ceil() + 2).min(pixels_.array()) - first.array();
    if (!(count.minCoeff() >= 1)) refuse_survey(request_, "has no heights within the site");
    limit_nodes(request_, count.prod());
    Relief relief = read_window(first.cast<int>(), count.cast<int>());

    // The relief's rows run the other way from the file's.
    to_site.translate(first + Vec2(0, count.y())).scale(Vec2(1, -1));
    relief.spacing_m = to_site.linear().diagonal();
    relief.first_node_m = to_site * Vec2(0.5, 0.5);
    return {std::move(relief), to_site};
  }

  /// `method` is one of gdalwarp's.
  [[nodiscard]] Relief resample(PixelWindow& window, const Grid& grid, const char* method) const {
    const Dataset source = as_dataset(window.pixels);
    const Eigen::Affine2d& to_site = window.to_site;
    GeoTransform map{to_site(0, 2), to_site(0, 0), to_site(0, 1),
                     to_site(1, 2), to_site(1, 0), to_site(1, 1)};
    source->SetGeoTransform(map.data());
    Relief cells = void_relief(request_, grid);
    CPLStringList words;
    words.AddString("-r").AddString(method);
    const std::unique_ptr<GDALWarpAppOptions, decltype(&GDALWarpAppOptionsFree)> options(
        GDALWarpAppOptionsNew(words.List(), nullptr), GDALWarpAppOptionsFree);
    GDALDatasetH handle = source.get();
    if (GDALWarp(nullptr, as_dataset(cells).get(), 1, &handle, options.get(), nullptr) == nullptr) {
      refuse_survey(request_, fmt::format("cannot be resampled: {}", CPLGetLastErrorMsg()));
    }
    return cells;
  }

  GdalScope gdal_;
  SurveyRequest request_;
  RasterSource source_;
  GDALDataset* dataset_;
  GDALRasterBand& band_;
  Vec2 pixels_;
  Eigen::Affine2d from_pixel_ = Eigen::Affine2d::Identity();
  std::string crs_;
  double offset_m_ = 0;
  double scale_m_ = 1;
};

}  // namespace

std::unique_ptr<SurveyFile> open_raster(const SurveyRequest& request) {
  return std::make_unique<RasterFile>(request);
}

}  // namespace berm
