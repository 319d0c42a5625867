#include "scenarios/survey/raster_source.h"

#include <fmt/core.h>
#include <gdal_priv.h>

#include <algorithm>
#include <cctype>
#include <fstream>

#include "io/encoding.h"
#include "io/input_guard.h"
#include "io/names.h"
#include "io/output_files.h"
#include "scenarios/survey/survey_file.h"

namespace berm {
namespace {

namespace fs = std::filesystem;

/// A PNG or a JPEG is decoded from its top, and a TIFF a block at a time, whatever the window.
constexpr double max_decoded_pixels = 256e6;

/// Opens a file past any byte-order mark and blank lines, which an editor may leave and GDAL does
/// not expect.
std::ifstream open_past_preamble(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string mark(3, '\0');
  file.read(mark.data(), std::ssize(mark));
  file.clear();
  if (mark != "\xEF\xBB\xBF") file.seekg(0);
  file >> std::ws;
  return file;
}

/// The raster, and those beside it that georeference it. Any others could refer onward.
std::vector<fs::path> files_of_raster(const fs::path& path) {
  std::vector<fs::path> files{path, path.string() + ".aux.xml"};
  for (const char* extension :
       {".PRJ", ".TFW", ".TIFW", ".TIFFW", ".PGW", ".PNGW", ".JGW", ".JPGW", ".WLD"}) {
    files.push_back(fs::path(path).replace_extension(lower_case(extension)));
    files.push_back(fs::path(path).replace_extension(extension));
  }
  std::erase_if(files, [](const fs::path& file) {
    std::error_code absent;
    return !fs::is_regular_file(file, absent);
  });
  return files;
}

void copy_past_preamble(const fs::path& path, const std::string& to) {
  std::ifstream file = open_past_preamble(path);
  const std::unique_ptr<VSILFILE, decltype(&VSIFCloseL)> copy(VSIFOpenL(to.c_str(), "wb"),
                                                              VSIFCloseL);
  std::array<char, 1U << 16U> block{};
  while (file.read(block.data(), block.size()).gcount() > 0) {
    const auto bytes = static_cast<std::size_t>(file.gcount());
    if (!copy || VSIFWriteL(block.data(), 1, bytes, copy.get()) != bytes) throw std::bad_alloc();
  }
}

/// GDAL reads a word that is not a number, or a last height that is missing, as 0.
void require_whole_ascii_grid(const SurveyRequest& request, std::int64_t wanted) {
  limit_text_size(request);
  std::ifstream file = open_past_preamble(request.path);
  std::int64_t heights = 0;
  for (std::string word; file >> word;) {
    const bool is_height = word.find_first_not_of("0123456789+-.,eE") == std::string::npos ||
                           lower_case(word).ends_with("nan") || word == "null";
    if (is_height) {
      ++heights;
    } else if (heights == 0 && std::isalpha(static_cast<unsigned char>(word[0])) != 0) {
      file >> word;  // A key of the header, and its value.
    } else {
      refuse_survey(request, fmt::format("has '{}' where there should be a height", word));
    }
  }
  if (heights == wanted) return;
  refuse_survey(request, fmt::format("is damaged or cut short: it has {} heights, and its header "
                                     "says {}",
                                     heights, wanted));
}

void require_modest_raster(const SurveyRequest& request, GDALDataset& dataset) {
  // GDAL opens this, wherever it is, as soon as it is asked which pixels are void.
  if (dataset.GetMetadataItem("OVERVIEW_FILE", "OVERVIEWS") != nullptr) {
    refuse_survey(request, "names another file for its overviews; copy it with gdal_translate");
  }
  const std::string_view format = dataset.GetDriverName();
  const std::int64_t pixels = std::int64_t{dataset.GetRasterXSize()} * dataset.GetRasterYSize();
  if (format == "AAIGrid") require_whole_ascii_grid(request, pixels);
  GDALRasterBand& band = *dataset.GetRasterBand(1);
  Eigen::Vector2i block;
  band.GetBlockSize(&block.x(), &block.y());
  const double decoded = format == "PNG" || format == "JPEG" ? static_cast<double>(pixels)
                                                             : block.cast<double>().prod();
  if (decoded * dataset.GetRasterCount() > max_decoded_pixels) {
    refuse_survey(request,
                  fmt::format("must be decoded {:.0f} million pixels at a time, and the limit is "
                              "{:.0f} million; save it as a tiled GeoTIFF",
                              decoded * dataset.GetRasterCount() / 1e6, max_decoded_pixels / 1e6));
  }
}

void require_colours(const SurveyRequest& request, GDALDataset& dataset) {
  if (dataset.GetRasterBand(1)->GetRasterDataType() == GDT_Byte) return;
  refuse_survey(request,
                "does not have 8 bits to a colour; convert it with gdal_translate -ot Byte -scale");
}

void require_heights(const SurveyRequest& request, GDALDataset& dataset) {
  const GDALColorInterp colour = dataset.GetRasterBand(1)->GetColorInterpretation();
  if (colour == GCI_RedBand || colour == GCI_PaletteIndex) {
    refuse_survey(request, "is a colour picture; a survey has one band, of heights");
  }
}

/// GDAL passes over a .prj file that it cannot parse, and a grid in feet would be taken as metres.
void require_prj_understood(const SurveyRequest& request, const std::vector<fs::path>& files,
                            GDALDataset& dataset) {
  const bool has_unit = request.unit_m || request.in_degrees || request.pixel_m;
  if (has_unit || std::string_view(dataset.GetDriverName()) != "AAIGrid") return;
  if (const OGRSpatialReference* stated = dataset.GetSpatialRef(); stated && !stated->IsEmpty()) {
    return;
  }
  for (const fs::path& file : files) {
    if (lower_case(file.extension().string()) != ".prj" || open_past_preamble(file).eof()) continue;
    refuse_survey(request, fmt::format(R"(has a '{}' that is not a coordinate system; mend it, or )"
                                       R"(add {}_unit = "m", "ft" or "us-ft")",
                                       file.filename().string(), request.key));
  }
}

}  // namespace

RasterSource::Copies::~Copies() {
  if (!folder.empty()) VSIRmdirRecursive(folder.c_str());
}

RasterSource::RasterSource(const SurveyRequest& request, Of wanted) {
  const std::vector<fs::path> files = files_of_raster(request.path);
  for (const fs::path& file : files) {
    note_input(file);
    refuse_wide_text(file);
  }
  std::string name = local_name(request.path);
  if (std::ranges::any_of(files,
                          [](const auto& file) { return open_past_preamble(file).tellg() > 0; })) {
    limit_text_size(request);
    copies_.folder = "/vsimem/berm-" + unique_tag();
    for (const fs::path& file : files) copy_past_preamble(file, copies_.folder / file.filename());
    name = copies_.folder / request.path.filename();
  }
  CPLStringList beside;
  for (const fs::path& file : files) beside.AddString(file.filename().c_str());
  const bool of_heights = wanted == Of::heights;
  const std::array<const char*, 4> formats{"GTiff", of_heights ? "AAIGrid" : "JPEG", "PNG",
                                           nullptr};
  // Left to itself, GDAL reads a grid as whole numbers if it sees no decimal point.
  const std::array<const char*, 2> options{"@DATATYPE=Float64", nullptr};
  dataset_.reset(GDALDataset::Open(name.c_str(), GDAL_OF_RASTER, formats.data(), options.data(),
                                   beside.List()));
  if (!dataset_ || dataset_->GetRasterCount() == 0) {
    refuse_survey(request,
                  of_heights ? "is not a whole GeoTIFF, ESRI ASCII grid, PNG or LandXML (.xml) file"
                             : "is not a whole GeoTIFF, PNG or JPEG picture");
  }
  require_modest_raster(request, *dataset_);
  (of_heights ? require_heights : require_colours)(request, *dataset_);
  require_prj_understood(request, files, *dataset_);
}

}  // namespace berm
